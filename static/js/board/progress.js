// How far an unfinished game has got, and when.

import { Game } from "../engine/game.js";
import { say } from "../site/words.js";
import { since } from "../sync/clock.js";
import * as device from "../sync/device.js";

/** @param {number} ms as ago does in views/unfinished.templ */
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
