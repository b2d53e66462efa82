// The time on a game's clock.

import * as device from "./device.js";

const LONGEST_PAUSE = 120000; // ms, as store.LongestPause is in Go

/**
 * The milliseconds on the clock of a game that has begun. In class work a pause counts for only so long.
 * @param {device.Saved} saved
 */
export function timeOf(saved) {
  const end = saved.won ? device.lastMs(saved) : device.age(saved);
  if (!saved.puzzle.class) return end;
  return [...saved.times, end].reduce((sum, ms, i) => sum + Math.min(ms - (saved.times[i - 1] ?? 0), LONGEST_PAUSE), 0);
}
