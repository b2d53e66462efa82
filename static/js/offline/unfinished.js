// The player's own page with no connection: the unfinished games that this device has.

import { canContinue, progressOf } from "../board/progress.js";
import { byId } from "../site/dom.js";
import { say } from "../site/words.js";
import { addressOf, gamesOf } from "../sync/current-game.js";
import * as device from "../sync/device.js";
import { isOneAttempt } from "../sync/notes.js";
import { flush } from "../sync/outbox.js";
import { asOfNow } from "./puzzles.js";

/** @param {device.Saved} saved */
function row(saved) {
  const item = /** @type {HTMLElement} */ (byId("unfinished").querySelector("template")?.content.children[0].cloneNode(true));
  const [label, title, about, form, link, button] = item.querySelectorAll("p, b, small, form, a, button");
  const progress = progressOf(saved);
  label.id = `game-${saved.id}`;
  title.textContent = asOfNow(saved.puzzle).title;
  about.textContent = say("shell.progress", progress);
  link.setAttribute("href", addressOf(saved));
  link.setAttribute("data-moves", String(progress.count));
  for (const control of [link, button]) control.setAttribute("aria-describedby", label.id);
  if (isOneAttempt(saved.puzzle)) button.remove();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (device.load(saved.id)?.log === saved.log) device.end(saved);
    // The row keeps its place, so that a double click cannot reach the next one.
    about.textContent = byId("unfinished").dataset.discarded ?? "";
    label.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (label).focus();
    form.classList.add("spent");
    flush();
  });
  return item;
}

/** @param {(puzzle: device.Puzzle) => boolean} isListed */
export function listUnfinished(isListed) {
  const rows = gamesOf()
    .filter((saved) => canContinue(saved) && isListed(saved.puzzle))
    .map(row);
  byId("unfinished")
    .querySelector("ul")
    ?.append(...rows);
  byId("unfinished").hidden = !rows.length;
}
