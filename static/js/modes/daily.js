// A daily puzzle's result, which is its first finish, and the coming of the next day. It works offline too.
import { isFull, stars } from "../engine/game.js";
import { offerCopy } from "../site/copy.js";
import { byId, isCached, setText } from "../site/dom.js";
import { clock, say, starRow } from "../site/words.js";

/** @typedef {Parameters<import("../board/modes.js").StartMode>[0]} Tools */
/** @typedef {import("../sync/notes.js").Tries} Tries */

const DAY_MS = 86400000;

/** @param {Tools} tools */
function watchForNextDay({ table, now, loadHtmx }) {
  // The server's count is the truer one. A cached page has only the device's clock.
  let due = byId("day") ? now() + Number(byId("day").dataset.nextDay) : Date.parse(table.puzzle.day ?? "") + DAY_MS;
  // A timer set for midnight would be late by as long as the device has slept.
  setInterval(async () => {
    if (now() < due) return;
    due = now() + DAY_MS;
    byId("new-day").hidden = false;
    if (await loadHtmx()) byId("day")?.dispatchEvent(new Event("renew"));
  }, 1000);
}

/** @type {(tools: Tools) => Tries} what the server has said of the day, or else what this device has seen of it */
function updateTries({ table: { puzzle, saved, game }, notes, elapsed }) {
  const { moves, ms, hinted, game: id } = byId("day-result").dataset;
  /** @type {Tries} */
  const tries = moves
    ? { first: { moves: Number(moves), ms: Number(ms), id }, hinted: hinted !== undefined }
    : notes.readTries(puzzle);
  if (!tries.first) {
    tries.hinted ||= saved.assisted || hinted !== undefined;
    if (game.won) tries.first = { moves: game.moves, ms: elapsed(), id: saved.id };
    else if (isFull(saved.log, game)) tries.fullId ??= saved.id;
  }
  notes.writeTries(puzzle, tries);
  return tries;
}

/** @type {(puzzle: import("../sync/device.js").Puzzle, tries: Tries) => string} */
function shareLine({ day, par = 0 }, { first, hinted }) {
  if (!first) return "";
  const figures = { date: day, stars: starRow(stars(first.moves, par)), extra: first.moves - par, time: clock(first.ms) };
  return say(hinted ? "daily.hintedLine" : "daily.line", figures);
}

/** @type {import("../board/modes.js").StartMode} */
export function start(tools) {
  const { table, notes, applyPolicy, elapsed } = tools;
  const line = /** @type {HTMLInputElement} */ (byId("share-line"));
  const resetCopy = offerCopy(byId("copy"), line);
  const couldRank = isCached() ? notes.isOneAttempt(table.puzzle) : table.policy.ranks;
  if (isCached()) setText("hint-warning", say("shell.dailyHintWarning"));
  watchForNextDay(tools);

  function follow() {
    const { saved, game, policy } = table;
    const tries = updateTries(tools);
    const { first } = tries;
    const ranks = couldRank && !first && (tries.fullId ?? saved.id) === saved.id;
    if (ranks !== policy.ranks) applyPolicy({ ...policy, ranks, rewinds: ranks });
    table.hintedEarlier = tries.hinted && !first;
    byId("one-attempt").hidden = !ranks || game.started;
    byId("later-try").hidden = !first || (game.won && (saved.id === first.id || elapsed() === first.ms));
    byId("day-result").hidden = !first;
    byId("copy").hidden = false;
    const text = shareLine(table.puzzle, tries);
    if (text && line.value !== text) {
      line.value = text;
      resetCopy();
    }
  }
  document.addEventListener("htmx:after:swap", follow); // the panel renews itself
  return { follow };
}
