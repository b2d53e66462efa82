// Puts the coach's answers on the page: a hint, and in practice the moves still needed.
import { clearAdvice, paintRods, showAdvice } from "./board.js";
import { byId, isOn, setText } from "./dom.js";
import { speak } from "./voice.js";
import { say } from "./words.js";

/** @typedef {import("./engine.js").Game} Game */

const SLOW = 400; // ms before the wait is worth a word

/** @type {{from: number, to: number, remaining: number, text: string} | undefined} */
let shown;

/** @param {import("./engine.js").Puzzle} puzzle */
const loadCoach = (puzzle) =>
  import("./coach.js").then(
    ({ newCoach }) => newCoach(puzzle),
    () => undefined,
  );

/**
 * Shows a hint, unless the player has moved on before it is ready. It says whether it did.
 * @type {(puzzle: import("./engine.js").Puzzle, game: Game, isStillWanted: () => boolean) => Promise<boolean>}
 */
export async function giveHint(puzzle, game, isStillWanted) {
  const waiting = setTimeout(() => isStillWanted() && speak(say("hint.working")), SLOW);
  const coach = await loadCoach(puzzle);
  clearTimeout(waiting);
  if (!isStillWanted()) return false;
  if (!coach) speak(say("hint.notLoaded"), "refusal");
  else {
    shown = coach.advise(game);
    repaintHint(game);
    speak(shown.text);
  }
  return Boolean(coach);
}

/**
 * The server's board has no hint on it.
 * @param {Game} game
 */
export function repaintHint(game) {
  if (!shown) return;
  showAdvice(shown, shown.text);
  paintRods(game);
}

/**
 * Takes the hint away, unless the event is the lift that it asked for.
 * @param {import("./engine.js").GameEvent} [event]
 */
export function dismissHint(event) {
  if (event?.effect === "lifted" && event.from === shown?.from) return;
  shown = undefined;
  clearAdvice();
}

/** @type {(puzzle: import("./engine.js").Puzzle, game: () => Game, spoken?: boolean) => Promise<void>} */
export async function showDistance(puzzle, game, spoken) {
  if (!isOn("distance-switch")) return;
  if (!byId("board").dataset.distance) setText("distance", "…");
  const distance = (await loadCoach(puzzle))?.distance(game().position);
  if (distance === undefined) return;
  byId("board").dataset.distance = String(distance);
  setText("distance", distance);
  if (spoken && distance) setText("follow-up", say("hint.distance", { count: distance }));
}
