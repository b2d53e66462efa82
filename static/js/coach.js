// Hints, and the moves still needed. A page loads this, with the solver, on first use.
import { top } from "./engine.js";
import { newSolver } from "./solver.js";
import { say } from "./words.js";

/** @param {import("./engine.js").Puzzle} puzzle */
export async function newCoach(puzzle) {
  const solver = await newSolver(puzzle);
  return {
    /** @param {string} position */
    distance: (position) => solver.distance(position),

    /** @param {import("./engine.js").Game} game */
    advise(game) {
      const hint = solver.hint(game);
      const sentences = [
        say("hint.move", { ...hint, disk: top(game.position, hint.from) }),
        say("hint.toGo", { count: hint.remaining }),
      ];
      if (hint.undos) sentences.push(say("hint.orUndo", { count: hint.undos, left: hint.afterUndos }));
      return { ...hint, text: sentences.join(" ") };
    },
  };
}
