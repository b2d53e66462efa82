// Offers another unfinished game beside the board.
import { since } from "./clock.js";
import * as device from "./device.js";
import { byId, setAttributes } from "./dom.js";
import { Game } from "./engine.js";
import { addressOf, gamesOf } from "./reach.js";
import { say } from "./words.js";

/** @param {number} ms as ago does in views/reach.templ */
function ago(ms) {
  const hours = Math.floor(ms / 3600000);
  if (hours >= 48) return say("ago.days", { count: Math.floor(hours / 24) });
  if (hours >= 24) return say("ago.yesterday");
  if (hours) return say("ago.hours", { count: hours });
  return ms >= 60000 ? say("ago.minutes", { count: Math.floor(ms / 60000) }) : say("ago.now");
}

/**
 * The blanks of a sentence about a game.
 * @param {device.Saved} saved
 */
export const progressOf = (saved) => ({
  count: new Game(saved.puzzle, saved.log).moves,
  when: ago(since(device.movedAt(saved))),
});

/** @param {device.Saved} saved */
export const canContinue = (saved) => !saved.won && progressOf(saved).count > 0;

/** @param {device.Saved} shown */
export function paintOffer(shown) {
  const place = byId("other-games");
  const other = gamesOf(shown.puzzle).find((saved) => saved.id !== shown.id && device.movedAt(saved) && canContinue(saved));
  place.hidden = !other;
  if (!other) return place.replaceChildren();
  const progress = progressOf(other);
  const link = place.firstElementChild ?? place.appendChild(document.createElement("a"));
  setAttributes(link, { href: addressOf(other), "data-moves": progress.count });
  link.textContent = say("link.continue", progress);
}
