/** @param {number[]} times */
export const mean = (times) => Math.floor(times.reduce((sum, ms) => sum + ms, 0) / times.length) || 0;

/**
 * The mean of the latest n without their fastest and slowest, or 0 with fewer, as LevelRecord.Average is in Go.
 * @type {(latestFirst: number[], n: number) => number}
 */
export const average = (latestFirst, n) =>
  latestFirst.length < n
    ? 0
    : mean(
        latestFirst
          .slice(0, n)
          .sort((a, b) => a - b)
          .slice(1, -1),
      );
