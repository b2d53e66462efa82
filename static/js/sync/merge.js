// Brings the device's copy of a game and the server's together, losing the moves of neither.

import { carriesDisk, Game } from "../engine/game.js";
import { now } from "./clock.js";
import * as device from "./device.js";
import { noteSplit } from "./split-notes.js";

/** @typedef {device.Saved} Saved */
/** @typedef {{log?: string, times?: string, age?: number | string, assisted?: boolean, ended?: boolean}} ServerCopy */

/**
 * A log's line is its moves and undos. This also gives the index of the last, or -1.
 * @type {(puzzle: device.Puzzle, log: string) => {line: string, last: number, won: boolean}}
 */
function trace(puzzle, log) {
  const game = new Game(puzzle, "");
  let line = "";
  let last = -1;
  for (const [i, input] of [...log].entries()) {
    const event = game.apply(input);
    if (carriesDisk(event)) [line, last] = [`${line}${event.from}${event.to}`, i];
  }
  return { line, last, won: game.won };
}

/** @type {(longer: Saved, shorter: Saved) => boolean} */
export const holdsLineOf = (longer, { puzzle, log }) => trace(puzzle, longer.log).line.startsWith(trace(puzzle, log).line);

/**
 * Saves a game under a new id. The id is derived, so that two tabs make one copy.
 * @param {Saved} saved
 */
export function copy(saved) {
  let id = `${saved.id}_`;
  while (device.load(id)?.log.startsWith(saved.log) === false) id += "_";
  if (id.length > 64) id = device.newId();
  if (!device.load(id)) device.save({ ...saved, id, copyOf: saved.id, shelved: false });
  for (const next of device.games()) if (next.replaces === saved.id) device.save({ ...next, replaces: id });
  return id;
}

/**
 * Takes in the server's copy. If this device went another way, its line goes on
 * as a game of its own, whose id is returned.
 * @type {(saved: Saved, theirs: ServerCopy) => string | undefined}
 */
export function merge(saved, { log = "", times: text = "", age = 0, assisted, ended }) {
  const times = text ? text.split(" ").map(Number) : [];
  let shared = 0;
  while (shared < log.length && log[shared] === saved.log[shared] && times[shared] === saved.times[shared]) shared++;
  // The same moves at other times were made elsewhere. They must not re-time a win made here, nor end its game.
  const isAhead = saved.log.startsWith(log) && (shared === log.length || !(saved.won || ended));
  // The server's age arrives late, so the earlier start is the truer one.
  const began = now() - Number(age);
  const beganAt = isAhead || (shared && device.lastMs(saved)) ? Math.min(saved.beganAt, began) : began;
  const [ours, theirs] = [trace(saved.puzzle, saved.log), trace(saved.puzzle, log)];
  // A hint on another device may have come after a win that the server has yet to see.
  const marked = { ...saved, assisted: saved.assisted || (assisted && (!saved.won || saved.log === log)) };
  if (isAhead) {
    const later = saved.times.slice(log.length).map((ms) => Math.max(ms, times.at(-1) ?? 0));
    device.save({ ...marked, times: [...times, ...later], beganAt });
    device.markSent(saved.id, log.length);
    return undefined;
  }
  const copyId = ours.last >= shared || (saved.replaced && shared < saved.log.length) ? copy(marked) : undefined;
  if (copyId ? ours.line.startsWith(theirs.line) : saved.replaced) device.drop(saved.id);
  else {
    const movedAt = theirs.last < 0 ? saved.movedAt : beganAt + times[theirs.last];
    const original = copyId
      ? { ...saved, assisted, hintedAt: 0, replaced: false }
      : { ...marked, ...(theirs.won && { assisted }) };
    device.save({ ...original, log, times, beganAt, movedAt, won: theirs.won, shelved: ended });
    device.markSent(saved.id, log.length);
    if (copyId && !saved.replaced && !ended && !theirs.line.startsWith(ours.line)) noteSplit(saved.puzzle, copyId);
  }
  return copyId;
}
