// The script of a lesson's page.

import { listedGames, pagePuzzle } from "../board/page.js";
import { addFollower } from "../board/playing.js";
import { playLesson } from "../modes/lesson.js";
import { fitToAddress } from "../offline/lesson-shell.js";
import { isCached, markProgress } from "../site/lesson-progress.js";

const puzzle = isCached ? fitToAddress() : pagePuzzle;
if (puzzle) {
  markProgress();
  playLesson(puzzle, isCached ? undefined : listedGames()).then(() =>
    addFollower((_, game) => {
      if (game.won) markProgress();
    }),
  );
} else location.replace("/learn");
