// When each of the largest disks settled for good.
import { Game } from "./game.js";

const MOST_SPLITS = 4;

/** @param {string} position */
export const splitDisks = ({ length }) => Array.from({ length: Math.min(length - 1, MOST_SPLITS) }, (_, i) => length - i);

/**
 * Times by disk, for those that lie on the goal with every larger disk under them. A disk
 * that moves again loses its time, so at the win these are final, and disk 1's is the finish.
 * @type {(puzzle: import("./game.js").Puzzle, log: string, times: number[]) => Record<number, number>}
 */
export function splitsOf(puzzle, log, times) {
  const game = new Game(puzzle, "");
  /** @type {Record<number, number>} */
  const splits = {};
  for (const [i, input] of [...log].entries()) {
    const { effect, disk = 0, to } = game.apply(input);
    if (effect !== "moved" && effect !== "undone") continue;
    if (to === game.rods && (disk === game.position.length || disk + 1 in splits)) splits[disk] = times[i];
    else delete splits[disk];
  }
  return splits;
}
