// Opens the puzzles of games that an earlier release stored with no policy and no modes.

/** @typedef {import("./device.js").Puzzle} Puzzle */

/** @type {Record<string, string[]>} by the first part of a name */
const MODES = { daily: ["daily", "ghost"], practice: ["practice", "ghost"], lesson: ["lesson", "course"], task: ["task"] };

/** @type {(stored: Puzzle & {ranks?: boolean, noHints?: boolean, noClock?: boolean}) => Puzzle} */
export function withPolicy(stored) {
  if (stored.policy) return stored;
  const { ranks = false, noHints, noClock, par, ...puzzle } = stored;
  const [family, day] = puzzle.name.split("/");
  const [isDaily, clock] = [family === "daily", family !== "lesson" && !noClock];
  const showsPar = Boolean(par); // a hidden one was stored as 0
  return {
    ...puzzle,
    ...(showsPar && { par }),
    ...(isDaily && { day }),
    startsAfresh: family === "practice" || family === "lesson",
    modes: MODES[family] ?? ["tower"],
    policy: {
      par: showsPar,
      clock,
      stars: showsPar && clock,
      score: isDaily || !MODES[family],
      hints: !noHints,
      distance: family === "practice",
      solution: Boolean(puzzle.solution),
      site: showsPar,
      ranks,
      rewinds: isDaily && ranks,
    },
  };
}
