// Remembers that two devices took a game different ways, until its player's next move on that puzzle's board.
import { readOwn, writeOwn } from "./notes.js";

/** @typedef {import("./device.js").Puzzle} Puzzle */

/** @param {Puzzle} puzzle */
const keyOf = ({ name }) => `split:${name}`;

/** @type {(puzzle: Puzzle, copyId: string) => void} */
export function noteSplit(puzzle, copyId) {
  if (readOwn(keyOf(puzzle))?.copyId !== copyId) writeOwn(keyOf(puzzle), { copyId, isNews: true });
}

/** @param {Puzzle} puzzle */
export const hasJustSplit = (puzzle) => Boolean(readOwn(keyOf(puzzle))?.isNews);

/** @param {Puzzle} puzzle */
export function movePastSplit(puzzle) {
  if (hasJustSplit(puzzle)) writeOwn(keyOf(puzzle), { ...readOwn(keyOf(puzzle)), isNews: false });
}
