// The speed mode: hundredths, splits against the personal best, and this sitting's times.

import { addFollower, restart, startPlaying } from "../board/playing.js";
import { average, mean } from "../engine/averages.js";
import { couldRank, Game, score } from "../engine/game.js";
import { splitDisks, splitsOf } from "../engine/splits.js";
import { all, byId, setText } from "../site/dom.js";
import { stopwatch } from "../site/stopwatch.js";
import { say, withDecimalSign } from "../site/words.js";
import * as device from "../sync/device.js";
import { readOwn, writeOwn } from "../sync/notes.js";
import { offerRodKeys, rodOf } from "./speed-keys.js";
import { keepSitting, sittingTimes } from "./speed-session.js";

/** @typedef {{score: number, ms: number, splits: Record<number, number>}} Best */

const FREE_RESTART = 60000; // ms of a game that Restart does not ask about
const SHOWN_TIMES = 100;

/** @param {number} [ms] */
const figure = (ms) => (ms ? stopwatch(ms) : "–");

/** @type {(ms?: number, bestMs?: number) => string} */
function gapOf(ms, bestMs) {
  if (ms === undefined || bestMs === undefined) return "";
  const hundredths = Math.floor(ms / 10) - Math.floor(bestMs / 10);
  const gap = stopwatch(Math.abs(hundredths) * 10).replace(/^0:0?/, "");
  return hundredths ? say(hundredths < 0 ? "speed.ahead" : "speed.behind", { gap }) : say("speed.level");
}

/** @type {(puzzle: device.Puzzle, log: string, times: number[]) => Best} */
function bestOf(puzzle, log, times) {
  const ms = times.at(-1) ?? 0;
  return { score: score(new Game(puzzle, log).moves, puzzle.par, ms), ms, splits: splitsOf(puzzle, log, times) };
}

/** @type {(puzzle: device.Puzzle, rival: Best) => void} */
function keepIfBetter({ name }, rival) {
  const best = readOwn(`best:${name}`);
  if (!best || (rival.score - best.score || best.ms - rival.ms) > 0) writeOwn(`best:${name}`, rival);
}

/**
 * Paints the sitting, and returns it in a line.
 * @param {number[]} times
 */
function paintSitting(times) {
  const [best, five, twelve] = [times.length && Math.min(...times), average(times, 5), average(times, 12)];
  const figures = { best: figure(best), mean: figure(mean(times)), five: figure(five), twelve: figure(twelve) };
  for (const [i, place] of all("#averages dd").entries()) place.textContent = Object.values(figures)[i];
  const items = times.slice(0, SHOWN_TIMES).map((ms) => {
    const item = Object.assign(document.createElement("li"), { textContent: stopwatch(ms) });
    item.toggleAttribute("data-best", ms === best);
    return item;
  });
  byId("times").setAttribute("start", String(times.length));
  byId("times").replaceChildren(...items);
  byId("new-sitting").hidden = !times.length;
  return say(twelve ? "speed.summaryOf12" : five ? "speed.summaryOf5" : best ? "speed.summary" : "speed.ready", figures);
}

/**
 * Paints the splits, and returns the latest in a line.
 * @type {(saved: device.Saved, best?: Best) => string}
 */
function paintSplits({ puzzle, log, times }, best) {
  const splits = splitsOf(puzzle, log, times);
  const disks = [...splitDisks(puzzle.start), 1];
  let latest = "";
  for (const [i, row] of all("#splits tbody tr").entries()) {
    const disk = disks[i];
    const [time, gap] = [figure(splits[disk]), gapOf(splits[disk], best?.splits[disk])];
    const texts = [disk > 1 ? say("speed.disk", { disk }) : say("speed.finish"), time, figure(best?.splits[disk]), gap];
    row.hidden = !disk;
    for (const [column, cell] of [...row.children].entries()) cell.textContent = texts[column];
    if (disk > 1 && disk in splits) latest = say(gap ? "speed.splitAndGap" : "speed.split", { disk, time, gap });
  }
  return latest;
}

/**
 * @param {device.Puzzle} puzzle
 * @returns {import("../board/playing.js").Follower}
 */
function followSpeed(puzzle) {
  /** @type {Best | undefined} as it stood when the game on show began */
  let best;
  let summary = "";
  return (saved, game, event) => {
    const isNew = byId("splits").dataset.game !== saved.id;
    if (isNew) best = readOwn(`best:${puzzle.name}`);
    byId("splits").dataset.game = saved.id;
    // Only a move of one of the largest disks, or the win, changes anything here.
    if (!isNew && !(event && (game.won || (event.to && splitDisks(puzzle.start).includes(event.disk ?? 0))))) return;
    const ms = device.lastMs(saved);
    if (event && game.won && !saved.assisted && couldRank(game.moves, ms)) {
      keepSitting(puzzle.name, [ms, ...sittingTimes(puzzle.name)]);
      keepIfBetter(puzzle, bestOf(puzzle, saved.log, saved.times));
    }
    if (isNew || game.won) summary = paintSitting(sittingTimes(puzzle.name));
    const split = paintSplits(saved, best);
    if (event && !game.won && split) setText("follow-up", split);
    setText("rule", (!game.won && split) || summary);
  };
}

/** @type {typeof startPlaying} */
export function startSpeedPlaying(puzzle, listed) {
  const { bestLog, bestTimes = "" } = byId("speed").dataset;
  if (bestLog) keepIfBetter(puzzle, bestOf(puzzle, bestLog, bestTimes.split(" ").map(Number)));
  byId("table").dataset.speed = "";
  startPlaying(puzzle, listed, {
    rodOf,
    freeRestart: FREE_RESTART,
    tickEvery: 30,
    paintTime(ms, moves) {
      setText("timer", stopwatch(ms));
      setText("rate", withDecimalSign((ms ? (1000 * moves) / ms : 0).toFixed(1)));
    },
  });
  addFollower(followSpeed(puzzle));
  offerRodKeys();
  byId("new-sitting").addEventListener("click", () => {
    keepSitting(puzzle.name, []);
    setText("rule", paintSitting([]));
    byId("rod-1").focus();
  });
  const goAgain = (/** @type {KeyboardEvent} */ event) => {
    if (
      event.key !== " " ||
      event.repeat ||
      byId("result").hidden ||
      !(/** @type {Element} */ (event.target).matches("body, .rod"))
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    restart();
  };
  addEventListener("keydown", goAgain, true);
}
