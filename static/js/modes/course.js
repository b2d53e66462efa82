// Marks the lessons that are done, under a lesson's board.
import { followProgress } from "../site/lesson-progress.js";

/** @type {import("../board/modes.js").StartMode} */
export function start({ table, notes }) {
  const markProgress = followProgress(notes);
  return { describe: markProgress, follow: () => table.game.won && markProgress() };
}
