// The script of a lesson's page.
import { isCached, markProgress } from "./lesson-progress.js";
import { fitToAddress } from "./lesson-shell.js";
import { listedGames, pagePuzzle } from "./page.js";
import { addFollower } from "./playing.js";
import { teach } from "./teaching.js";

const puzzle = isCached ? fitToAddress() : pagePuzzle;
if (puzzle) {
  markProgress();
  teach(puzzle, isCached ? undefined : listedGames()).then(() =>
    addFollower((_, game) => {
      if (game.won) markProgress();
    }),
  );
} else location.replace("/learn");
