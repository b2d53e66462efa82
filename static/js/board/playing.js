// Runs the game on the page: an input is logged, saved, shown, announced and sent.

import { Game, MAX_INPUTS, UNDO } from "../engine/game.js";
import { startRace } from "../modes/ghost.js";
import { byId, isOn, setText } from "../site/dom.js";
import { loadHtmx } from "../site/htmx.js";
import { clock, paragraph, say } from "../site/words.js";
import { now } from "../sync/clock.js";
import { link } from "../sync/connection.js";
import { latestOf } from "../sync/current-game.js";
import * as device from "../sync/device.js";
import { carriesDisk } from "../sync/merge.js";
import { flush, retry, send, startUploading } from "../sync/outbox.js";
import { isFull, timeOf } from "../sync/play-time.js";
import { movePastSplit } from "../sync/split-notes.js";
import { canSend } from "../sync/upload.js";
import { catchUp, choose, firstGame, ghostId, hasChosen, isFreshStart, laterGame } from "./chosen-game.js";
import { listen } from "./controls.js";
import { respond } from "./feedback.js";
import { newCoach } from "./hints.js";
import { describeEvent, duration, readBoard, victory } from "./narration.js";
import { paintOffer } from "./offer.js";
import { clearAdvice, clearResult, paint, paintCounters, paintRods } from "./paint.js";
import { postAndSwap } from "./swap.js";
import { isAsking, speak } from "./voice.js";
import "../site/share.js";
import "../site/worker.js";

/** @typedef {device.Saved} Saved */
/**
 * A feature beside the board. It is told of each change, with the event if that was an
 * input made here. It may return the game as its puzzle's other games make it look.
 * @typedef {(saved: Saved, game: Game, event?: import("../engine/game.js").GameEvent) => Saved | undefined | void} Follower
 */
/**
 * What a kind of puzzle says in place of the usual words.
 * @typedef {{event: (event: import("../engine/game.js").GameEvent, game: Game) => string | undefined, time: () => string | undefined}} Narrator
 */

/**
 * @typedef {object} Mode what a lesson or the speed mode may do otherwise
 * @property {Narrator} [narrator]
 * @property {(ms: number, moves: number) => void} paintTime
 * @property {number} tickEvery in ms
 * @property {number} freeRestart the ms of a game that Restart does not ask about
 * @property {(event: KeyboardEvent) => number} [rodOf]
 */

const LONG_GAME = 10; // moves from which Restart asks first
const SLOW_HINT = 400; // ms before the wait is worth a word

/** @type {Saved} */
let saved;
/** @type {Game} */
let game;
/** @type {Mode} */
let mode = { paintTime: (ms) => setText("timer", clock(ms)), tickEvery: 1000, freeRestart: 0 };
/** @type {Follower[]} */
const followers = [];
/** @type {(() => void) | undefined} set while a hint is on show */
let repaintHint;
/** Whether the win was made on this page, and its rank is still to be said. */
let rankIsNews = false;
/** Whether to fetch the server's board even with nothing to send. */
let wantsBoard = false;
/** Whether other devices may have played since the server last said. */
let isBehind = false;

/** @param {import("../engine/game.js").GameEvent} [event] */
const follow = (event) => followers.reduce((shown, follower) => follower(shown, game, event) ?? shown, saved);

/** @param {Follower} follower */
export function addFollower(follower) {
  followers.push(follower);
  paintCounters(game, follow());
}

const elapsed = () => (game.started ? timeOf(saved) : 0);
const tick = () => mode.paintTime(elapsed(), game.moves);
/** Wakes the page only when the timer has something new to show. */
function keepTicking() {
  tick();
  setTimeout(keepTicking, mode.tickEvery - (game.won ? 0 : elapsed() % mode.tickEvery));
}

async function paintDistance(isNews = false) {
  if (!isOn("distance-switch")) return;
  if (!byId("board").dataset.distance) setText("distance", "…");
  (await newCoach(saved.puzzle)).showDistance(game, isNews);
}

function dismissHint() {
  repaintHint = undefined;
  clearAdvice();
}

/** @param {Saved} next */
function show(next) {
  const before = saved;
  saved = next;
  if (next.id === before?.id && next.log === before.log) return;
  if (hasChosen()) choose(next);
  if (next.log !== before?.log || next.copyOf !== before.id) {
    // A result that the page came with is kept only if it is this game's.
    if (before || next.log !== byId("board").dataset.log || device.isWaiting(next)) clearResult();
    dismissHint();
    game = new Game(next.puzzle, next.log);
    paint(game, next);
    paintCounters(game, follow());
    wantsBoard = game.won && !byId("review");
    paintDistance();
    tick();
    if (before) speak(paragraph(say("game.caughtUp"), say("game.moves", { count: game.moves }) + say("format.stop")));
  }
  paintOffer(saved);
}

/** Catches up with what another tab, or a reply, has done to the game on show. */
const refresh = () => show(latestOf(saved));

/** @param {Saved | undefined} current */
function giveWayTo(current) {
  if (current && !game.held) show(device.load(current.id) ?? device.save(current));
  paintOffer(saved);
}

/**
 * Says something that is not about an input, in the line that advice may be using.
 * @type {typeof speak}
 */
function remark(message, tone) {
  dismissHint();
  paintRods(game);
  speak(message, tone);
}

/** @type {(inputs: string, timeStamp?: number) => void} one input, or those of a whole move */
function play(inputs, timeStamp) {
  refresh();
  if (game.won) return speak(say("game.ignored"));
  if (saved.log.length + inputs.length > MAX_INPUTS) return remark(say("game.full", { count: MAX_INPUTS }), "refusal");
  const at = now(timeStamp);
  // A clock that was set back while the page was closed must not stall the timer.
  const beganAt = game.started ? now() - device.age(saved) : at;
  const ms = Math.max(at - beganAt, device.lastMs(saved));
  const events = [...inputs].map((input) => game.apply(input));
  const moved = events.some(carriesDisk);
  const times = [...saved.times, ...events.map(() => ms)];
  saved = device.save({
    ...saved,
    log: saved.log + inputs,
    times,
    beganAt,
    won: game.won,
    ...(moved && { movedAt: at, shelved: false }),
  });
  if (moved || isFreshStart) choose(saved);
  if (moved && !byId("split").hidden) {
    movePastSplit(saved.puzzle);
    paintOffer(saved);
  }

  const event = events.find(({ effect }) => effect === "refused") ?? events[events.length - 1];
  if (event.effect !== "lifted" || event.from !== Number(byId("advice").dataset.from)) dismissHint();
  paint(game, saved);
  const isRefusal = ["refused", "emptyRod", "nothingToUndo"].includes(event.effect);
  speak(
    mode.narrator?.event(event, game) ??
      (game.won ? victory(game.moves, saved.puzzle, elapsed()) : describeEvent(event, game, saved.puzzle)),
    isRefusal ? "refusal" : "",
  );
  respond(event, game);
  if (followers.length) paintCounters(game, follow(event));
  if (moved) paintDistance(true);
  if (!game.won) return void flush();
  rankIsNews = wantsBoard = true;
  tick();
  return retry();
}

export function restart() {
  refresh();
  if (!game.won && game.moves >= LONG_GAME && elapsed() >= mode.freeRestart && !isAsking())
    return remark(say("game.restartQuestion", { count: game.moves }), "question");
  const { day, ranks } = follow().puzzle;
  if (day && ranks && !game.won && !isFull(saved, game)) {
    if (game.inputsToStart()) play(game.inputsToStart());
    return remark(say("daily.rewound"));
  }
  movePastSplit(saved.puzzle);
  const old = saved;
  // A board that the server never heard of hands its own Restart on.
  const replaces = old.log || old.hintedAt || !device.isWaiting(old) ? old.id : old.replaces;
  const next = device.save({ ...device.newGame(old.puzzle, old.owner), replaces, restartedAt: now(), movedAt: now() });
  device.end(old);
  choose(next);
  show(next);
  rankIsNews = false;
  flush();
  return remark(say("game.restarted"));
}

const putBack = () => game.held && play(String(game.held));

async function hint() {
  refresh();
  if (game.won) return speak(say("game.ignored"));
  if (saved.puzzle.noHints) return speak(say("task.noHints"));
  putBack(); // so that following hints takes exactly the moves promised
  const { log } = saved;
  const asked = game;
  const isStillWanted = () => game === asked && saved.log === log;
  const waiting = setTimeout(() => isStillWanted() && speak(say("board.gettingHint")), SLOW_HINT);
  const coach = await newCoach(saved.puzzle);
  clearTimeout(waiting);
  if (!isStillWanted()) return undefined;
  repaintHint = coach.showHint(game);
  if (!saved.assisted) saved = device.save({ ...saved, assisted: true, hintedAt: now() });
  choose(saved);
  paintCounters(game, follow());
  return flush();
}

/** Takes in what only the server knows, and puts back what only the page does. */
function afterSwap() {
  wantsBoard = false;
  repaintHint?.();
  paintCounters(game, follow());
  if (rankIsNews && byId("review")) {
    rankIsNews = false;
    setText("follow-up", byId("standing").firstChild?.textContent ?? "");
  }
}

/** @returns {import("../sync/outbox.js").Errand | undefined} */
function errand() {
  if (wantsBoard && canSend(saved)) return () => send(device.load(saved.id) ?? device.save(saved));
  if (!isBehind) return undefined;
  return async () => {
    const current = await catchUp(saved.puzzle);
    isBehind = false;
    refresh();
    giveWayTo(current);
    return true;
  };
}

/** @type {(id: string, length: number) => boolean} */
function isOnShow(id, length) {
  refresh();
  return id === saved.id && length === saved.log.length;
}

/** @type {import("../sync/outbox.js").Page} */
const uploading = {
  post: postAndSwap(isOnShow, afterSwap),
  errand,
  onUpload({ id, replaced }, { answered, merged, copyId }) {
    if (!answered || merged || copyId || (id !== saved.id && !replaced)) isBehind = true;
  },
  onReport() {
    if (wantsBoard && (link.offline || !canSend(saved)))
      setText("standing", say(device.isWaiting(saved) ? "link.notSavedYet" : "link.isSaved"));
  },
};

/** @type {import("./controls.js").Actions} */
const actions = {
  game: () => game,
  play,
  move(from, to) {
    refresh();
    play(game.inputsFor(from, to));
  },
  complain: (message) => remark(message, "refusal"),
  commands: {
    restart,
    hint,
    undo: () => play(UNDO),
    board: () => remark(readBoard(game, saved.puzzle.par)),
    time: () => remark(mode.narrator?.time() ?? say("game.time", { time: duration(elapsed()) })),
    cancel: () => (game.held ? putBack() : isAsking() && speak(say("game.playingOn"))),
  },
};

/**
 * @param {device.Puzzle} puzzle
 * @param {import("../sync/current-game.js").Listed[]} [listed] the server's games, unless the page is the cached one
 * @param {Partial<Mode>} [differences]
 */
export function startPlaying(puzzle, listed, differences) {
  // An older browser may read the script and then fail in mid-game. Stopping here leaves it the plain forms.
  if (!self.structuredClone || !self.reportError) throw new Error("plain forms");
  mode = { ...mode, ...differences };
  isBehind = !listed;
  show(device.save({ ...firstGame(puzzle, listed), puzzle }));
  addEventListener("storage", () => {
    refresh();
    giveWayTo(laterGame(saved));
    if (wantsBoard) flush();
  });
  document.addEventListener("visibilitychange", () => {
    isBehind ||= !document.hidden;
  });
  startUploading(uploading);
  listen({ ...actions, rodOf: mode.rodOf });
  paintDistance(); // only now do the switches of a cached page have their settings
  byId("distance-switch")?.addEventListener("click", () => setTimeout(paintDistance));
  keepTicking();
  loadHtmx();
  if (ghostId) startRace(puzzle);
}
