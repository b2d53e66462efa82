// A daily puzzle's result, which is its first finish, and the coming of the next day. It works offline too.

import { stars } from "../engine/game.js";
import { offerCopy } from "../site/copy.js";
import { byId } from "../site/dom.js";
import { loadHtmx } from "../site/htmx.js";
import { clock, say, starRow } from "../site/words.js";
import { now } from "../sync/clock.js";
import * as device from "../sync/device.js";
import { DAY, owner } from "../sync/owner.js";
import { isFull } from "../sync/play-time.js";
import { attempt, read, write } from "../sync/storage.js";

/** @typedef {{hinted?: boolean, fullId?: string, first?: {moves: number, ms: number, id?: string}}} Tries */

const DAY_MS = 86400000;

/**
 * Whether a puzzle is a daily that still ranks, as far as this device knows.
 * @param {device.Puzzle} puzzle
 */
export const isOneAttempt = ({ name, day = "", ranks }) =>
  ranks && now() < Date.parse(day) + 2 * DAY_MS && !attempt(() => JSON.parse(read(`${DAY}${owner}:${name}`) ?? "").first);

/** @param {device.Puzzle} puzzle */
function watchForNextDay({ day = "" }) {
  // The server's count is the truer one. A cached page has only the device's clock.
  const untilNextDay = () => Number(byId("day")?.dataset.nextDay ?? Date.parse(day) + DAY_MS - now());
  let due = now() + untilNextDay();
  // A timer set for midnight would be late by as long as the device has slept.
  setInterval(async () => {
    if (now() < due) return;
    due = now() + DAY_MS;
    byId("new-day").hidden = false;
    if (await loadHtmx()) byId("day")?.dispatchEvent(new Event("renew"));
  }, 1000);
}

/**
 * @param {device.Puzzle} puzzle
 * @returns {import("../board/playing.js").Follower}
 */
export function followDay(puzzle) {
  const key = `${DAY}${owner}:${puzzle.name}`;
  const line = /** @type {HTMLInputElement} */ (byId("share-line"));
  const resetCopy = offerCopy(byId("copy"), line);
  const couldRank = puzzle.ranks;
  watchForNextDay(puzzle);
  let repaint = () => {};
  document.addEventListener("htmx:after:swap", () => repaint());

  /** @type {import("../board/playing.js").Follower} */
  const follow = (saved, game) => {
    repaint = () => follow(saved, game);
    const { moves, ms, hinted, game: id } = byId("day-result").dataset;
    const kept = read(key) ?? "{}";
    /** @type {Tries} */
    const tries = moves
      ? { first: { moves: Number(moves), ms: Number(ms), id }, hinted: hinted !== undefined }
      : (attempt(() => JSON.parse(kept)) ?? {});
    if (!tries.first) {
      tries.hinted ||= saved.assisted || hinted !== undefined;
      if (game.won) tries.first = { moves: game.moves, ms: device.lastMs(saved), id: saved.id };
      else if (isFull(saved, game)) tries.fullId ??= saved.id;
    }
    if (JSON.stringify(tries) !== kept) write(key, JSON.stringify(tries));

    const { first } = tries;
    const ranks = couldRank && !first && (tries.fullId ?? saved.id) === saved.id;
    byId("one-attempt").hidden = !ranks || game.started;
    byId("later-try").hidden = !first || (game.won && (saved.id === first.id || device.lastMs(saved) === first.ms));
    byId("day-result").hidden = !first;
    byId("copy").hidden = false;
    const text =
      first &&
      say(tries.hinted ? "daily.hintedLine" : "daily.line", {
        date: puzzle.day,
        stars: starRow(stars(first.moves, puzzle.par)),
        extra: first.moves - puzzle.par,
        time: clock(first.ms),
      });
    if (text && line.value !== text) {
      line.value = text;
      resetCopy();
    }
    // A hint in an earlier try has used the day up.
    return { ...saved, assisted: saved.assisted || (tries.hinted && !first), puzzle: { ...puzzle, ranks } };
  };
  return follow;
}
