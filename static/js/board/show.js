// Puts a game on the board, and keeps the board up to date with the device's record of it.
import { Game } from "../engine/game.js";
import { byId, setText } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";
import { latestOf } from "../sync/current-game.js";
import * as device from "../sync/device.js";
import { flush } from "../sync/outbox.js";
import { choose, hasChosen } from "./chosen-game.js";
import { describe } from "./describe.js";
import { paintOffer } from "./offer.js";
import { paint, paintAdvice, paintCounters } from "./paint.js";
import { clearResult } from "./result.js";
import { table } from "./table.js";
import { tick } from "./timer.js";
import { speak } from "./voice.js";

/** @param {import("../engine/game.js").GameEvent} [event] if the change was an input made here */
export function tellModes(event) {
  for (const mode of table.modes) mode.follow?.(event);
  paintCounters();
}

function repaint() {
  table.advice = undefined;
  paint();
  tellModes();
  table.wantsBoard = table.game.won && !byId("review");
  tick();
}

/** @param {device.Saved} next */
export function show(next) {
  const before = table.saved;
  table.saved = next;
  if (next.id === before?.id && next.log === before.log) return;
  if (hasChosen()) choose(next);
  if (next.log !== before?.log || next.copyOf !== before.id) {
    // A result that the page came with is kept only if it is this game's.
    if (before || next.log !== byId("board").dataset.log || device.isWaiting(next)) clearResult();
    table.game = new Game(next.puzzle, next.log);
    repaint();
    if (before) speak(paragraph(say("game.caughtUp"), say("game.moves", { count: table.game.moves }) + say("format.stop")));
  }
  paintOffer(next);
}

/** Catches up with what another tab, or a reply, has done to the game on show. */
export const refresh = () => show(latestOf(table.saved));

/** @param {device.Saved | undefined} current */
export function giveWayTo(current) {
  if (current && !table.game.held) show(device.load(current.id) ?? device.save(current));
  paintOffer(table.saved);
}

/**
 * Goes on with the same game under another policy.
 * @param {device.Puzzle} puzzle
 */
export function changePuzzle(puzzle) {
  for (const saved of device.games()) if (saved.puzzle.name === puzzle.name) device.save({ ...saved, puzzle });
  refresh();
  table.saved = { ...table.saved, puzzle };
  describe(puzzle);
  for (const mode of table.modes) mode.describe?.();
  setText("announcer", ""); // it may have said what is now hidden
  clearResult();
  repaint();
  flush();
}

/**
 * Says something that is not about an input, in the line that advice may be using.
 * @type {typeof speak}
 */
export function remark(message, tone) {
  table.advice = undefined;
  paintAdvice();
  speak(message, tone);
}
