// A game on the device has its puzzle's words in the language that it was played in. The cached page says them in its own.
import { byId } from "../site/dom.js";
import { say } from "../site/words.js";

/** @type {Record<string, string>} of the levels, the towers and the lessons, by name */
const titles = JSON.parse(byId("shell").dataset.titles ?? "");

/** @param {string} date such as 2026-12-25 */
function dailyTitle(date) {
  const [year, month, day] = date.split("-");
  return say("puzzle.daily", { date: say("date.full", { day: Number(day), month: say(`date.month.${Number(month)}`), year }) });
}

/** @type {(puzzle: import("../sync/device.js").Puzzle) => import("../sync/device.js").Puzzle} */
export function inThisLanguage(puzzle) {
  const { name, day, showsDistance, start, rods, next } = puzzle;
  /** @type {(title: string, nextKey: string) => typeof puzzle} */
  const named = (title, nextKey) => ({ ...puzzle, title, next: next && { ...next, Text: say(nextKey) } });
  if (day) return named(dailyTitle(day), "puzzle.share");
  if (showsDistance) return named(say("puzzle.practice", { count: start.length, rods }), "puzzle.toTheDaily");
  return { ...puzzle, title: titles[name] ?? puzzle.title };
}
