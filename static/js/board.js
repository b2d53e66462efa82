// Patches the page to match a game, leaving the markup that templ would have sent.
import { all, byId, focusRod, setText } from "./dom.js";
import { allows, score, stars } from "./engine.js";
import { rodName } from "./narration.js";
import { place } from "./stage.js";
import { clock, count, number, starRow } from "./words.js";

/** @typedef {import("./engine.js").Game} Game */
/** @typedef {import("./device.js").Saved} Saved */

/** @type {(game: Game, saved: Saved) => void} */
export function paint(game, saved) {
  place(game.position, game.held, () => {
    const { dataset } = byId("board");
    if (dataset.position !== game.position) delete dataset.distance; // only the server knows it
    Object.assign(dataset, { position: game.position, held: game.held, moves: game.moves });
    paintRods(game);
    paintResult(game, saved);
    paintCounters(game, saved);
  });
}

/** @type {(game: Game, saved: Saved) => void} */
export function paintCounters(game, saved) {
  setText("moves", game.moves);
  const { distance } = byId("board").dataset;
  if (distance) setText("distance", distance);
  byId("watch-from-here")?.setAttribute(
    "href",
    `/watch?rods=${game.rods}&start=${game.won ? saved.puzzle.start : game.position}`,
  );
  byId("hint-warning").toggleAttribute("data-spent", Boolean(saved.assisted) || !saved.puzzle.ranks || game.won);
}

/** @param {Game} game */
export function paintRods({ position, held, rods }) {
  const { from, to } = byId("advice").dataset;
  all("#board .rod").forEach((button, i) => {
    const rod = i + 1;
    const name = rodName(position, rod, rods);
    if (button.getAttribute("aria-label") !== name) button.setAttribute("aria-label", name);
    if (rod === Number(to)) button.dataset.mark = "to";
    else if (rod === Number(from) && rod !== held) button.dataset.mark = "from";
    else button.dataset.mark = allows(position, held, rod) ? "legal" : "";
  });
}

/** @type {(element: HTMLElement, ...names: string[]) => void} */
function hide(element, ...names) {
  element.hidden = true;
  for (const name of names) delete element.dataset[name];
}

export function clearAdvice() {
  hide(byId("advice"), "from", "to", "remaining");
  setText("advice", "");
}

export function clearResult() {
  const result = byId("result");
  if (result.contains(document.activeElement)) focusRod(1);
  hide(result, "score", "stars", "seconds");
  byId("review")?.remove();
  setText("follow-up", "");
}

/** @type {(game: Game, saved: Saved) => void} */
function paintResult({ won, moves }, { puzzle: { par }, times }) {
  const result = byId("result");
  if (!won || !result.hidden) return; // one on show may hold the server's rank
  const ms = times.at(-1) ?? 0;
  const figures = { score: score(moves, par, ms), stars: stars(moves, par), seconds: Math.floor(ms / 1000) };
  Object.assign(result.dataset, figures);
  const [rating] = all("#result .stars");
  rating.textContent = starRow(figures.stars);
  rating.setAttribute("aria-label", count(figures.stars, "star"));
  setText("verdict", ["Solved!", "Well played!", "Perfect!"][figures.stars - 1]);
  setText("tally", `${count(moves, "move")}, par ${par} · ${clock(ms)}`);
  setText("score", number(figures.score));
  const floor = figures.score === 1 ? ", but at least 1" : "";
  setText("arithmetic", `= 10,000 − ${number(figures.seconds)} s − 10 × ${count(moves - par, "extra move")}${floor}`);
  setText("standing", "Saving…");
  result.hidden = false;
}
