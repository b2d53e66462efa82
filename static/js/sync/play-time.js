// The figures of a game that depend on its kind of puzzle.

import { MAX_INPUTS } from "../engine/game.js";
import * as device from "./device.js";

const LONGEST_PAUSE = 120000; // ms, as store.LongestPause is in Go

/** @param {device.Puzzle} puzzle */
export const hasScore = ({ leaderboard, day }) => Boolean(leaderboard || day);

/**
 * The milliseconds on the clock of a game that has begun. In class work a pause counts for only so long.
 * @param {device.Saved} saved
 */
export function timeOf(saved) {
  const end = saved.won ? device.lastMs(saved) : device.age(saved);
  if (!saved.puzzle.class) return end;
  return [...saved.times, end].reduce((sum, ms, i) => sum + Math.min(ms - (saved.times[i - 1] ?? 0), LONGEST_PAUSE), 0);
}

const LONGEST_MOVE = 4; // inputs

/**
 * Whether a log has no room to take every move back and then make one.
 * @type {(saved: device.Saved, game: import("../engine/game.js").Game) => boolean}
 */
export const isFull = ({ log }, game) => log.length + game.inputsToStart().length + LONGEST_MOVE > MAX_INPUTS;
