// Runs a class's task with only what its rules allow.
import { addFollower, startPlaying } from "../board/playing.js";
import { paintUnscored, unscoredVerdict } from "../board/unscored.js";
import { paragraph, say } from "../site/words.js";

/** @type {(puzzle: import("../sync/device.js").Puzzle, listed?: import("../sync/current-game.js").Listed[]) => void} */
export function startTask(puzzle, listed) {
  startPlaying(puzzle, listed, {
    narrator: {
      event: (_, game) => (game.won && puzzle.unscored ? paragraph(...unscoredVerdict(game.moves, puzzle.par)) : undefined),
      time: () => (puzzle.noClock ? say("task.noClock") : undefined),
    },
  });
  if (puzzle.unscored) addFollower((_, game) => paintUnscored(game, puzzle.par));
}
