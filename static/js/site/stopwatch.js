import { clock, withDecimalSign } from "./words.js";

/** @param {number} ms */
export const stopwatch = (ms) => withDecimalSign(`${clock(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, "0")}`);
