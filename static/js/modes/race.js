// A round of a race. The board comes during the countdown, so that a slow link costs nothing, and is out of sight until the start.

import { readPosition } from "../board/narration.js";
import { byId, focusRod, isCached, setText } from "../site/dom.js";
import { number, paragraph, say } from "../site/words.js";
import { followNews, readRoom } from "./race-news.js";

/** @typedef {Parameters<import("../board/modes.js").StartMode>[0]} Tools */
/** @typedef {{name: string, startsAt: number, ms: number}} Clock by this device's time, with the game's own once the server has it */

const COUNTED_ALOUD = 3; // seconds

/** @type {(tools: Tools) => Clock} */
function readClock({ table: { puzzle }, notes, now }) {
  const kept = notes.readOwn("race");
  if (isCached())
    return kept?.name === puzzle.name ? kept : { name: puzzle.name, startsAt: Number(puzzle.name.split("/")[2]), ms: 0 };
  const { age, ms } = JSON.parse(byId("countdown").dataset.clock ?? "");
  // The age is as of when the page set out, so by this reckoning the start is never early.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const clock = { name: puzzle.name, startsAt: now(navigation?.responseStart) - age, ms };
  notes.writeOwn("race", clock);
  return clock;
}

/** @type {(tools: Tools, startsAt: number) => void} */
function countDown({ now, table }, startsAt) {
  const hide = (/** @type {boolean} */ isCounting) => byId("table").toggleAttribute("data-counting", isCounting);
  if (!hide(now() < startsAt)) return;
  setText("race-news", say("room.ready"));
  (function count() {
    const seconds = Math.ceil((startsAt - now()) / 1000);
    if (!hide(seconds > 0)) {
      focusRod(1, false);
      return setText(
        "race-news",
        paragraph(say("room.go"), byId("rule").textContent ?? "", readPosition(table.puzzle, table.game.position)),
      );
    }
    setText("countdown", number(seconds));
    if (seconds <= COUNTED_ALOUD) setText("race-news", number(seconds));
    return void setTimeout(count, startsAt - now() - (seconds - 1) * 1000);
  })();
}

/** @param {Tools} tools */
function followSwitches({ changePuzzle }) {
  let known = JSON.stringify(readRoom().puzzle);
  document.addEventListener("htmx:after:swap", () => {
    const { puzzle } = readRoom();
    if (!puzzle || JSON.stringify(puzzle) === known) return;
    known = JSON.stringify(puzzle);
    changePuzzle(puzzle);
  });
}

/** @type {import("../board/modes.js").StartMode} */
export function start(tools) {
  const { table, now, speak } = tools;
  const { startsAt, ms } = readClock(tools);
  const isCounting = () => now() < startsAt;
  table.clock = () => {
    const { won, beganAt = 0, times } = table.saved;
    return won ? ms || readRoom().ms || beganAt + times[times.length - 1] - startsAt : Math.max(now() - startsAt, 0);
  };
  // Any reply sends the offline page on to the room as it now is.
  if (isCached() && table.puzzle.policy.rewinds)
    byId("race-room").setAttribute("hx-get", `${table.puzzle.href}?round=0&page=board`);
  countDown(tools, startsAt);
  followNews();
  followSwitches(tools);

  const sayStandings = () => speak(readRoom().standings ?? say("link.offline"));
  byId("standings")?.addEventListener("click", (event) => {
    if (byId("race-room").dataset.phase === "over") return;
    event.preventDefault(); // the board stays in view
    sayStandings();
  });
  return {
    halt: () => (isCounting() ? say("room.notYet") : ""),
    takeKey(key) {
      if (key === "s") sayStandings();
      // B would read the board out early, and R would begin a game that can have no place.
      return key === "s" || isCounting() || (key === "r" && table.game.won && table.policy.rewinds);
    },
  };
}
