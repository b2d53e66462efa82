// The clock among the counters.
import { setText } from "../site/dom.js";
import { clock } from "../site/words.js";
import { elapsed, table } from "./table.js";

const SECONDS = { every: 1000, paint: (/** @type {number} */ ms) => setText("timer", clock(ms)) };

const timer = () => table.modes.find((mode) => mode.timer)?.timer ?? SECONDS;

export const tick = () => timer().paint(elapsed());

/** Wakes the page only when the timer has something new to show. */
export function keepTicking() {
  tick();
  const { every } = timer();
  setTimeout(keepTicking, every - (table.game.won ? 0 : elapsed() % every));
}
