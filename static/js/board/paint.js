// Patches the page to match a game, leaving the markup that templ would have sent.

import { allows, score, stars, top } from "../engine/game.js";
import { all, byId, focusRod, setAttributes, setText } from "../site/dom.js";
import { clock, number, say, starRow } from "../site/words.js";
import { timeOf } from "../sync/play-time.js";
import { followSwitches } from "./feedback.js";
import { rodName } from "./narration.js";
import { place } from "./stage.js";

/** @typedef {import("../engine/game.js").Game} Game */
/** @typedef {import("../sync/device.js").Saved} Saved */

let painted = false;

/** @type {(game: Game, saved: Saved) => void} */
export function paint(game, saved) {
  if (!painted) followSwitches();
  painted = true;
  const board = byId("board");
  if (board.dataset.position !== game.position) delete board.dataset.distance; // it was another position's
  setAttributes(board, {
    "data-position": game.position,
    "data-held": game.held,
    "data-moves": game.moves,
    "data-won": game.won,
  });
  if (game.started) delete byId("table").dataset.firstVisit;
  place(game.position, game.held);
  paintRods(game);
  paintResult(game, saved);
  paintCounters(game, saved);
}

/**
 * Paints the counters, and whether the game can still rank.
 * @type {(game: Game, saved: Saved) => void}
 */
export function paintCounters(game, { assisted = false, puzzle }) {
  setText("moves", game.moves);
  const { distance } = byId("board").dataset;
  if (distance) setText("distance", distance);
  byId("watch-from-here")?.setAttribute("href", `/watch?rods=${game.rods}&start=${game.won ? puzzle.start : game.position}`);
  setAttributes(byId("board"), { "data-assisted": assisted });
  setAttributes(byId("unranked"), { hidden: !assisted });
  setText("unranked", assisted ? say("board.notRanked") : "");
  setAttributes(byId("hint-warning"), { "data-spent": assisted || !puzzle.ranks || game.won });
}

/** @param {Game} game */
export function paintRods({ position, held, rods }) {
  const { from, to } = byId("advice").dataset;
  const lines = all("#board .rod").map((button, i) => {
    const rod = i + 1;
    const name = rodName(position, rod, rods);
    const hinted = rod === Number(to) ? "to" : rod === Number(from) && rod !== held ? "from" : "";
    setAttributes(button, { "aria-label": name, "data-mark": hinted || (allows(position, held, rod) ? "legal" : "") });
    return name;
  });
  if (held) lines.push(say("game.holding", { disk: top(position, held) }));
  setText("position", lines.join("\n"));
}

/**
 * Shows a hint's words. paintRods then marks its rods.
 * @type {(hint: {from: number | false, to: number | false, remaining: number | false}, text: string) => void}
 */
export function showAdvice({ from, to, remaining }, text) {
  setAttributes(byId("advice"), { hidden: !text, "data-from": from, "data-to": to, "data-remaining": remaining });
  setText("advice", text);
}

export const clearAdvice = () => showAdvice({ from: false, to: false, remaining: false }, "");

export function clearResult() {
  const result = byId("result");
  if (result.contains(document.activeElement)) focusRod(1);
  setAttributes(result, { hidden: true, "data-score": false, "data-stars": false, "data-seconds": false });
  for (const link of all("#review,#review~*")) link.remove();
  setText("follow-up", "");
}

/** @type {(game: Game, saved: Saved) => void} */
function paintResult({ won, moves }, saved) {
  const { par, lesson, unscored } = saved.puzzle;
  const result = byId("result");
  if (!won || !result.hidden || lesson || unscored) return; // one on show may hold the server's rank, and unscored.js paints the rest
  const ms = timeOf(saved);
  const figures = { score: score(moves, par, ms), stars: stars(moves, par), seconds: Math.floor(ms / 1000) };
  Object.assign(result.dataset, figures);
  if (saved.puzzle.class) delete result.dataset.score;
  all("#result .stars")[0].setAttribute("aria-label", say("game.stars", { count: figures.stars }));
  for (const [i, star] of all("#result .stars i").entries()) star.textContent = starRow(figures.stars)[i];
  setText("verdict", say(["board.solved", "board.wellPlayed", "board.perfect"][figures.stars - 1]));
  setText("tally", say("board.tally", { count: moves, par, time: clock(ms) }));
  setText("score", number(figures.score));
  const arithmetic = say("board.arithmetic", { seconds: figures.seconds, count: moves - par });
  setText("arithmetic", figures.score === 1 ? say("board.lowestScore", { arithmetic }) : arithmetic);
  byId("learn").hidden = figures.stars > 1;
  setText("standing", say("board.saving"));
  result.hidden = false;
}
