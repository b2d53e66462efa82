// With no service worker, as on a classroom's plain http, a link followed offline would swap the game for the browser's error.

import { byId } from "../site/dom.js";
import { say } from "../site/words.js";

const NOTICE_LASTS = 6000;
let timer = 0;

function explain() {
  const notice = Object.assign(byId("stay"), { hidden: false, textContent: say("task.needsConnection") });
  clearTimeout(timer);
  timer = setTimeout(() => notice.setAttribute("hidden", ""), NOTICE_LASTS);
}

/** @type {(link: {failing: boolean}, probe: () => Promise<boolean>) => void} */
export function holdLinksOffline(link, probe) {
  addEventListener("click", async (event) => {
    const target = /** @type {Element} */ (event.target).closest("a");
    if (!target || target.hash || target.id === "guest-board" || event.defaultPrevented || navigator.serviceWorker?.controller)
      return;
    if (!link.failing && navigator.onLine) return;
    event.preventDefault();
    if (await probe().catch(() => false)) location.assign(target.href);
    else explain();
  });
}
