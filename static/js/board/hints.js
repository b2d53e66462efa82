// Hints, and practice's moves to go.

import { top } from "../engine/game.js";
import { newSolver } from "../engine/solver.js";
import { byId, setText } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";
import { paintRods, showAdvice } from "./paint.js";
import { speak } from "./voice.js";

/** @typedef {import("../engine/game.js").Game} Game */

/** @param {import("../sync/device.js").Puzzle} puzzle */
export async function newCoach(puzzle) {
  const solver = await newSolver(puzzle);
  return {
    /**
     * Returns a way to paint the hint again, since the server's board has none on it.
     * @param {Game} game
     */
    showHint(game) {
      const hint = solver.hint(game);
      const tellsDistance = puzzle.par > 0; // the moves to go would give a hidden par away
      const text = paragraph(
        say("hint.move", { ...hint, disk: top(game.position, hint.from) }),
        tellsDistance && say("hint.toGo", { count: hint.remaining }),
        tellsDistance && hint.undos > 0 && say("hint.orUndo", { count: hint.undos, left: hint.afterUndos }),
      );
      const paint = () => {
        showAdvice({ ...hint, remaining: tellsDistance && hint.remaining }, text);
        paintRods(game);
      };
      paint();
      speak(text);
      return paint;
    },

    /** @type {(game: Game, isNews: boolean) => void} */
    showDistance({ position }, isNews) {
      const distance = solver.distance(position);
      byId("board").dataset.distance = String(distance);
      setText("distance", distance);
      if (isNews && distance) setText("follow-up", say("hint.distance", { count: distance }));
    },
  };
}
