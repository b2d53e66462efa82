// Runs a lesson's game. It says what views/learn_lesson.templ says without a script.
import { byId } from "./dom.js";
import { commentOn } from "./lesson-comment.js";
import { runPredictionForm } from "./lesson-form.js";
import { describeEvent } from "./narration.js";
import { addFollower, startPlaying } from "./playing.js";
import { after, newSolver } from "./solver.js";
import { paintUnscored, unscoredVerdict } from "./unscored.js";
import { paragraph, say } from "./words.js";

/** @typedef {import("./engine.js").Game} Game */
/** @typedef {import("./engine.js").GameEvent} GameEvent */

/** @type {(puzzle: import("./device.js").Puzzle, listed?: import("./reach.js").Listed[]) => Promise<void>} */
export async function playLesson(puzzle, listed) {
  if (byId("predict")) runPredictionForm();
  const solver = await newSolver(puzzle);

  /** @type {(event: GameEvent, game: Game) => ReturnType<typeof commentOn>} */
  const comment = ({ effect, from = 0, to = 0 }, { position }) =>
    effect === "moved" ? commentOn(solver, after(position, { from: to, to: from }), { from, to }) : { wasted: false };

  // The comment is part of the move's own announcement: it is heard once, and lies outside the board that is swapped.
  /** @type {import("./playing.js").Narrator} */
  const narrator = {
    event(event, game) {
      if (game.won) return paragraph(...unscoredVerdict(game.moves, puzzle.par), byId("takeaway").textContent);
      const { phrase, wasted } = comment(event, game);
      if (!phrase) return describeEvent(event, game, puzzle);
      return paragraph(describeEvent(event), say(...phrase), wasted && say("lesson.undo"));
    },
    time: () => say("lesson.noClock"),
  };
  startPlaying(puzzle, listed, { narrator });

  /** @type {string | undefined} the log that ended in a wasted move */
  let wastedAt;
  addFollower(({ log }, game, event) => {
    if (event) wastedAt = comment(event, game).wasted ? log : undefined;
    byId("table").toggleAttribute("data-wasted", log === wastedAt);
    paintUnscored(game, puzzle.par);
  });
}
