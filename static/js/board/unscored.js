// The result of a game that has no score or stars, as views/task.templ words it.
import { all, byId, setText } from "../site/dom.js";
import { say } from "../site/words.js";

/**
 * A par of 0 is a hidden one.
 * @type {(moves: number, par: number) => string[]}
 */
export function unscoredVerdict(count, par) {
  if (count === par) return [say("lesson.perfect"), say("lesson.fewest", { count })];
  return [say("lesson.won"), say(par ? "lesson.more" : "task.tally", { count, par })];
}

/** @type {(game: import("../engine/game.js").Game, par: number) => void} */
export function paintUnscored({ won, moves }, par) {
  if (!won || !byId("result").hidden) return;
  const [verdict, tally] = unscoredVerdict(moves, par);
  for (const part of all("#result .stars")) part.setAttribute("hidden", "");
  setText("verdict", verdict);
  setText("tally", tally);
  setText("standing", say("board.saving"));
  byId("result").hidden = false;
}
