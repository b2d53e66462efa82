// A daily puzzle's line to copy. It is written here so that it works offline too.
import { offerCopy } from "./copy.js";
import { byId } from "./dom.js";
import { clock, starRow } from "./words.js";

/**
 * Calls back now, and whenever the result banner changes.
 * @param {() => void} listener
 */
export function followResult(listener) {
  listener();
  new MutationObserver(listener).observe(byId("result"), { attributes: true, childList: true, subtree: true });
}

/** @param {string} date */
export function offerShare(date) {
  const line = /** @type {HTMLInputElement} */ (byId("share-line"));
  const resetCopy = offerCopy(byId("copy"), line);
  followResult(() => {
    const { hidden, dataset } = byId("result");
    const { moves, par } = byId("board").dataset;
    byId("share").hidden = hidden;
    if (hidden) return;
    const rating = starRow(Number(dataset.stars));
    line.value = `Tower of Hanoi ${date} ${rating} +${Number(moves) - Number(par)} in ${clock(Number(dataset.seconds) * 1000)}`;
    resetCopy();
  });
}
