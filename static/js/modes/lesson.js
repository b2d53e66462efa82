// A lesson's teaching: a word on each move, the sub-tower, and the questions.
import { commentOn } from "../engine/lesson-comment.js";
import { after } from "../engine/solver.js";
import { byId, setAttributes } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";
import { runPredictionForm } from "./lesson-form.js";

/** @type {import("../board/modes.js").StartMode} */
export async function start({ table, newSolver, notes }) {
  const solver = await newSolver(table.puzzle);
  const resumeQuestions = runPredictionForm(notes);
  /** @type {string | undefined} the log that ended in a wasted move */
  let wastedAt;

  /** @type {(event: import("../engine/game.js").GameEvent) => ReturnType<typeof commentOn>} */
  function judge({ effect, from = 0, to = 0 }) {
    if (effect !== "moved" || !table.puzzle.teaching) return { wasted: false };
    return commentOn(solver, after(table.game.position, { from: to, to: from }), { from, to });
  }

  return {
    describe() {
      const { subTower = 0, predicts = false } = table.puzzle.teaching ?? {};
      byId("table").classList.add("teaching");
      setAttributes(byId("table"), { "data-sub-tower": subTower, "data-predicts": predicts });
      if (!subTower) byId("plan")?.remove();
      if (!predicts) byId("predict")?.remove();
      else if (byId("predict")) resumeQuestions();
    },
    // It is part of the move's own announcement: it is heard once, and lies outside the board that is swapped.
    comment(event) {
      const { phrase, wasted } = judge(event);
      return phrase ? paragraph(say(...phrase), wasted && say("lesson.undo")) : "";
    },
    follow(event) {
      if (event) wastedAt = judge(event).wasted ? table.saved.log : undefined;
      byId("table").toggleAttribute("data-wasted", table.saved.log === wastedAt);
    },
  };
}
