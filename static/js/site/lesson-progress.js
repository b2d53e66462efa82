// Which lessons are done: what the server last said, and what has been won here since.
import * as device from "../sync/device.js";
import { readOwn, writeOwn } from "../sync/notes.js";
import { GUEST, owner } from "../sync/owner.js";
import { all, byId } from "./dom.js";
import { say } from "./words.js";

const DONE = "lessons";

export const isCached = "cached" in document.body.dataset;

const links = all("a[data-lesson]");
const numberOf = (/** @type {HTMLElement} */ link) => Number(link.dataset.lesson);

// A page from the server has its latest word, which replaces the last.
if (!isCached) writeOwn(DONE, links.filter(({ dataset }) => "done" in dataset).map(numberOf));
else if (owner !== GUEST) Object.assign(byId("who"), { href: "/me", textContent: say("shell.you") });

/** Marks the links of the lessons that are done, and returns the others. */
export function markProgress() {
  const kept = [readOwn(DONE) ?? []].flat();
  const wonHere = device.games().flatMap((saved) => (saved.owner === owner && saved.won && saved.puzzle.lesson) || []);
  const done = new Set([...kept, ...wonHere]);
  // Noted apart from the game, which Restart drops once the server has it.
  if (done.size > kept.length) writeOwn(DONE, [...done]);
  for (const link of links) {
    link.toggleAttribute("data-done", done.has(numberOf(link)));
    link.querySelector(".done")?.toggleAttribute("hidden", !done.has(numberOf(link)));
  }
  return links.filter((link) => !done.has(numberOf(link)));
}
