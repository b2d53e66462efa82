// The times of one puzzle's games, for as long as their player keeps at it.
import { now, since } from "../sync/clock.js";
import { readOwn, writeOwn } from "../sync/notes.js";

const AWAY = 3600000; // ms that end a sitting
const MOST_TIMES = 1000;

/** @type {(puzzleName: string) => number[]} latest first */
export function sittingTimes(puzzleName) {
  const { at, times } = readOwn(`sitting:${puzzleName}`) ?? {};
  return since(at) < AWAY && Array.isArray(times) ? times : [];
}

/** @type {(puzzleName: string, times: number[]) => void} */
export const keepSitting = (puzzleName, times) =>
  writeOwn(`sitting:${puzzleName}`, { at: now(), times: times.slice(0, MOST_TIMES) });
