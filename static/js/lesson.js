// The script of a lesson's page. It says what views/learn_lesson.templ says without one.
import { byId, setText } from "./dom.js";
import { commentOn } from "./lesson-comment.js";
import { runPredictionForm } from "./lesson-form.js";
import { isCached, markProgress } from "./lesson-progress.js";
import { fitToAddress } from "./lesson-shell.js";
import { describeEvent } from "./narration.js";
import { listedGames, pagePuzzle } from "./page.js";
import { addFollower, startPlaying } from "./playing.js";
import { after, newSolver } from "./solver.js";
import { paragraph, say } from "./words.js";

/** @typedef {import("./engine.js").Game} Game */
/** @typedef {import("./engine.js").GameEvent} GameEvent */

/** @type {(moves: number, par: number) => string[]} */
const lessonVerdict = (count, par) =>
  count === par
    ? [say("lesson.perfect"), say("lesson.fewest", { count })]
    : [say("lesson.won"), say("lesson.more", { count, par })];

/** @type {(game: Game, par: number) => void} */
function paintResult({ won, moves }, par) {
  if (!won || !byId("result").hidden) return;
  const [verdict, tally] = lessonVerdict(moves, par);
  setText("verdict", verdict);
  setText("tally", tally);
  setText("standing", say("board.saving"));
  byId("result").hidden = false;
  markProgress();
}

/** @param {import("./device.js").Puzzle} puzzle */
async function teach(puzzle) {
  const solver = await newSolver(puzzle);

  /** @type {(event: GameEvent, game: Game) => ReturnType<typeof commentOn>} */
  const comment = ({ effect, from = 0, to = 0 }, { position }) =>
    effect === "moved" ? commentOn(solver, after(position, { from: to, to: from }), { from, to }) : { wasted: false };

  // The comment is part of the move's own announcement: it is heard once, and lies outside the board that is swapped.
  /** @type {import("./playing.js").Narrator} */
  const narrator = {
    event(event, game) {
      if (game.won) return paragraph(...lessonVerdict(game.moves, puzzle.par), byId("takeaway").textContent);
      const { phrase, wasted } = comment(event, game);
      if (!phrase) return describeEvent(event, game, puzzle);
      return paragraph(describeEvent(event), say(...phrase), wasted && say("lesson.undo"));
    },
    time: () => say("lesson.noClock"),
  };
  startPlaying(puzzle, isCached ? undefined : listedGames(), { narrator });

  /** @type {string | undefined} the log that ended in a wasted move */
  let wastedAt;
  addFollower(({ log }, game, event) => {
    if (event) wastedAt = comment(event, game).wasted ? log : undefined;
    byId("table").toggleAttribute("data-wasted", log === wastedAt);
    paintResult(game, puzzle.par);
  });
}

const puzzle = isCached ? fitToAddress() : pagePuzzle;
if (puzzle) {
  if (byId("predict")) runPredictionForm();
  markProgress();
  teach(puzzle);
} else location.replace("/learn");
