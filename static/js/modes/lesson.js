// Runs a lesson's game. It says what views/learn_lesson.templ says without a script.

import { describeEvent } from "../board/narration.js";
import { addFollower, startPlaying } from "../board/playing.js";
import { paintUnscored, unscoredVerdict } from "../board/unscored.js";
import { commentOn } from "../engine/lesson-comment.js";
import { after, newSolver } from "../engine/solver.js";
import { byId } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";
import { runPredictionForm } from "./lesson-form.js";

/** @typedef {import("../engine/game.js").Game} Game */
/** @typedef {import("../engine/game.js").GameEvent} GameEvent */

/** @type {(puzzle: import("../sync/device.js").Puzzle, listed?: import("../sync/current-game.js").Listed[]) => Promise<void>} */
export async function playLesson(puzzle, listed) {
  if (byId("predict")) runPredictionForm();
  const solver = await newSolver(puzzle);

  /** @type {(event: GameEvent, game: Game) => ReturnType<typeof commentOn>} */
  const comment = ({ effect, from = 0, to = 0 }, { position }) =>
    effect === "moved" ? commentOn(solver, after(position, { from: to, to: from }), { from, to }) : { wasted: false };

  // The comment is part of the move's own announcement: it is heard once, and lies outside the board that is swapped.
  /** @type {import("../board/playing.js").Narrator} */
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
