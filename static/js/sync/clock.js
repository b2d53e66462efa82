let skew = -Infinity;

/**
 * The time, which follows the device's clock forwards, as after sleep, but never back.
 * @param {number} [timeStamp] an event's, for when it happened
 */
export function now(timeStamp = performance.now()) {
  skew = Math.max(skew, Date.now() - performance.now());
  return Math.round(timeStamp + skew);
}

const MAX_AGE = 3e11; // within the server's ten years, even if the clock jumps from 1970

/** @param {number} time */
export const since = (time) => Math.min(Math.max(now() - time, 0), MAX_AGE);
