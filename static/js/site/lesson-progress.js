// Which lessons are done: what the server last said, and what has been won here since.
import { all, isCached } from "./dom.js";

const DONE = "lessons";

const numberOf = (/** @type {HTMLElement} */ link) => Number(link.dataset.lesson);

/**
 * @param {typeof import("../sync/notes.js").notes} notes
 * @returns {() => HTMLElement[]} which marks the links of the lessons that are done, and returns the others
 */
export function followProgress({ readOwn, writeOwn, ownGames }) {
  const links = all("a[data-lesson]");
  // A page from the server has its latest word, which replaces the last.
  if (!isCached()) writeOwn(DONE, links.filter(({ dataset }) => "done" in dataset).map(numberOf));
  return () => {
    const wonHere = ownGames().flatMap(({ won, puzzle }) => (won && !puzzle.class && puzzle.lesson) || []);
    const done = new Set([...[readOwn(DONE) ?? []].flat(), ...wonHere]);
    writeOwn(DONE, [...done]); // apart from the game, which Restart drops once the server has it
    for (const link of links) {
      link.toggleAttribute("data-done", done.has(numberOf(link)));
      link.querySelector(".done")?.toggleAttribute("hidden", !done.has(numberOf(link)));
    }
    return links.filter((link) => !done.has(numberOf(link)));
  };
}
