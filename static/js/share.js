// A daily puzzle's line to copy. It is written here so that it works offline too.
import { announce, byId, setText } from "./dom.js";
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
  followResult(() => {
    const { hidden, dataset } = byId("result");
    const { moves, par } = byId("board").dataset;
    byId("share").hidden = hidden;
    if (hidden) return;
    const rating = starRow(Number(dataset.stars));
    line.value = `Tower of Hanoi ${date} ${rating} +${Number(moves) - Number(par)} in ${clock(Number(dataset.seconds) * 1000)}`;
    setText("copy", "Copy");
  });

  byId("copy").hidden = false;
  byId("copy").addEventListener("click", async () => {
    line.select();
    try {
      await navigator.clipboard.writeText(line.value);
      setText("copy", "Copied");
      announce("Result copied.");
    } catch {
      announce("The result is selected, ready to copy."); // plain-http hosts have no clipboard
    }
  });
}
