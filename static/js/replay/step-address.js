// Keeps a solution's step in the page's address, with no new entry in the history.
import { byId } from "../site/dom.js";

// Safari refuses more than 100 changes of address in 30 s. After a burst, they keep this far apart.
const GAP_MS = 400;
const BURST = 20;
let paidUntil = 0;
let timer = 0;

/** @type {(address: string, step: number) => string} */
function atStep(address, step) {
  const url = new URL(address);
  url.searchParams.set("step", String(step));
  url.searchParams.delete("go"); // or a reload would press that button again
  return url.pathname + url.search;
}

/** @param {number} step */
export function keepInAddress(step) {
  const link = /** @type {HTMLAnchorElement} */ (byId("other-view"));
  link.href = atStep(link.href, step);
  clearTimeout(timer);
  const wait = paidUntil - performance.now() - BURST * GAP_MS;
  if (wait > 0) {
    timer = setTimeout(keepInAddress, wait, step);
    return;
  }
  paidUntil = Math.max(paidUntil, performance.now()) + GAP_MS;
  history.replaceState(history.state, "", atStep(location.href, step));
}
