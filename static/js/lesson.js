// The script of a lesson's page.

import { playLesson } from "./lesson-game.js";
import { isCached, markProgress } from "./lesson-progress.js";
import { fitToAddress } from "./lesson-shell.js";
import { listedGames, pagePuzzle } from "./page.js";
import { addFollower } from "./playing.js";

const puzzle = isCached ? fitToAddress() : pagePuzzle;
if (puzzle) {
  markProgress();
  playLesson(puzzle, isCached ? undefined : listedGames()).then(() =>
    addFollower((_, game) => {
      if (game.won) markProgress();
    }),
  );
} else location.replace("/learn");
