// Runs the game on the page: an input is logged, saved, shown, announced and sent.
import htmx from "../vendor/htmx.js";
import { clearAdvice, clearResult, paint, paintCounters, paintRods } from "./board.js";
import { listen } from "./controls.js";
import * as device from "./device.js";
import { announce, byId, setText } from "./dom.js";
import { Game, UNDO } from "./engine.js";
import { respond } from "./feedback.js";
import { describeEvent, duration, readBoard, victory } from "./narration.js";
import * as outbox from "./outbox.js";
import { clock } from "./words.js";

const MAX_INPUTS = 20000;
const LONG_GAME = 10; // moves from which Restart asks first
const SLOW_HINT = 500; // ms before the wait is worth a word

/** @type {device.Saved} */
let saved;
/** @type {Game} */
let game;
/** @type {"none" | "asked" | "shown"} */
let hint = "none";
/** Whether the win was made on this page, and its rank is still to be said. */
let rankIsNews = false;
/** Whether to fetch the server's board even with nothing to send. */
let wantsBoard = false;

const elapsed = () => (game.won ? device.lastMs(saved) : game.started ? device.age(saved) : 0);
const tick = () => setText("timer", clock(elapsed()));

/** @param {device.Saved} next */
function show(next) {
  const changed = next.id !== saved?.id || next.log !== saved.log;
  saved = next;
  if (!changed) return;
  if (game) {
    dropHint();
    clearResult();
  }
  game = new Game(saved.puzzle, saved.log);
  paint(game, saved);
  wantsBoard = game.won && !byId("review");
  tick();
}

/** Catches up with what another tab, or the server, has done to this puzzle's game. */
function refresh() {
  const stored = device.load(saved.id);
  const next = stored && !stored.replaced ? stored : device.current(saved.puzzle.name, saved.owner);
  if (next) show(next);
}

/** Takes stale advice away. A hint that is on its way still comes, since it has cost the game its rank. */
function clearShownHint() {
  if (hint === "shown") hint = "none";
  clearAdvice();
}

function dropHint() {
  hint = "none";
  clearAdvice();
}

function refuseHint() {
  dropHint();
  remark("Hints need a connection.", "refusal");
}

/** @type {(message: string, tone?: string) => void} */
function say(message, tone = "") {
  byId("restart").toggleAttribute("data-confirming", tone === "question");
  byId("announcer").dataset.tone = tone;
  announce(message);
}

/**
 * Says something that is not about an input, in the line that advice may be using.
 * @type {(message: string, tone?: string) => void}
 */
function remark(message, tone) {
  clearShownHint();
  paintRods(game);
  say(message, tone);
}

/** @param {string} inputs one, or those of a whole move */
function play(inputs) {
  refresh();
  if (game.won) return say(describeEvent({ effect: "ignored" }));
  if (saved.log.length + inputs.length > MAX_INPUTS)
    return remark("A game can hold 20,000 inputs. Restart to play on.", "refusal");
  // A clock that was set back while the page was closed must not stall the timer.
  saved.beganAt = game.started ? device.now() - device.age(saved) : device.now();
  const ms = elapsed();
  const events = [...inputs].map((input) => game.apply(input));
  saved.log += inputs;
  saved.times.push(...events.map(() => ms));
  saved.won = game.won;
  device.save(saved);

  const event = events.find(({ effect }) => effect === "refused") ?? events[events.length - 1];
  if (event.effect !== "lifted" || event.from !== Number(byId("advice").dataset.from)) clearShownHint();
  paint(game, saved);
  const refusal = ["refused", "emptyRod", "nothingToUndo"].includes(event.effect);
  say(game.won ? victory(game.moves, saved.puzzle.par, ms) : describeEvent(event, game, saved.puzzle), refusal ? "refusal" : "");
  respond(event, game);
  if (!game.won) return void outbox.flush();
  dropHint();
  rankIsNews = wantsBoard = true;
  tick();
  outbox.report();
  return outbox.retry();
}

function restart() {
  refresh();
  if (!game.won && game.moves >= LONG_GAME && !("confirming" in byId("restart").dataset)) {
    return remark(`Restart again to give up these ${game.moves} moves, or play on.`, "question");
  }
  const old = saved;
  const unsent = device.isWaiting(old);
  show({ ...device.newGame(old.puzzle, old.owner), replaces: unsent && !old.log ? old.replaces : old.id });
  device.save(saved);
  if (unsent && old.log) device.save({ ...old, replaced: true });
  else device.drop(old.id);
  outbox.flush();
  rankIsNews = false;
  return remark("New game.");
}

function askForHint() {
  if (game.won) return say(describeEvent({ effect: "ignored" }));
  if (outbox.link.failing || !outbox.canSend(saved)) refuseHint();
  else hint = "asked";
  setTimeout(() => hint === "asked" && say("Getting a hint…"), SLOW_HINT);
  return outbox.retry();
}

/**
 * Posts through the htmx form. htmx swaps the reply in only if it is for the
 * game on show and no newer input is waiting: a stale one would move disks back.
 * @type {outbox.Post}
 */
async function post(fields, settle) {
  const isCurrent = () => fields.game === saved.id && Number(fields.offset) + fields.inputs.length === saved.log.length;
  const asksHint = isCurrent() && hint !== "none";
  if (isCurrent() && !device.load(saved.id)) device.save(saved); // storage was cleared under the page
  const form = byId("sync");
  const listening = new AbortController();
  /** @type {(name: string, listener: (ctx: any, event: Event) => void) => void} */
  const on = (name, listener) =>
    form.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event), listening);
  let swapped = false;

  on("htmx:config:request", ({ request }) => {
    request.timeout = outbox.link.timeout;
    request.body = new URLSearchParams(asksHint ? { ...fields, hint: "1" } : fields);
  });
  on("htmx:after:request", ({ response, text }, event) => {
    const acknowledged = settle(response.headers, text);
    refresh();
    swapped = fields.game === saved.id && acknowledged === saved.log.length;
    if (!swapped) event.preventDefault();
  });
  await new Promise((resolve) => {
    on("htmx:finally:request", resolve);
    form.dispatchEvent(new Event("send"));
  });
  listening.abort();
  if (swapped) afterSwap();
  if (asksHint && hint === "asked" && isCurrent()) refuseHint();
}

/** Takes in what only the server knows: the hint, the rank and the distance. */
function afterSwap() {
  if ("assisted" in byId("board").dataset && !saved.assisted) {
    saved.assisted = true;
    device.save(saved);
    if (!game.won) hint = "asked"; // even if its reply was lost
  }
  if (hint === "asked" && !byId("advice").hidden) {
    hint = "shown";
    say(byId("advice").textContent);
  }
  wantsBoard = false;
  if (rankIsNews && byId("review")) {
    rankIsNews = false;
    setText("follow-up", byId("standing").firstChild?.textContent ?? "");
  } else if (!game.won && byId("distance")?.offsetParent) setText("follow-up", `${byId("board").dataset.distance} to go.`);
  paintCounters(game, saved);
}

/**
 * Starts playing a game that is saved on the device.
 * @param {device.Saved} first
 */
export function sit(first) {
  show(first);
  listen({
    game: () => game,
    play,
    move(from, to) {
      refresh();
      play(game.inputsFor(from, to));
    },
    complain: (message) => remark(message, "refusal"),
    commands: {
      restart,
      hint: askForHint,
      undo: () => play(UNDO),
      board: () => remark(readBoard(game, saved.puzzle.par)),
      time: () => remark(`Time: ${duration(elapsed())}.`),
      cancel() {
        if (game.held) play(String(game.held));
        else if ("confirming" in byId("restart").dataset) say("Playing on.");
      },
    },
  });
  setInterval(tick, 100);
  addEventListener("storage", () => {
    refresh();
    if (wantsBoard) outbox.flush();
  });
  htmx.process(byId("sync"));
  Object.assign(outbox.page, {
    post,
    wanted: () => (wantsBoard || hint === "asked" ? saved : undefined),
    reported() {
      if (outbox.link.offline && !byId("board").dataset.distance) setText("distance", "?");
      if (hint === "asked" && outbox.link.failing) refuseHint();
      if (!wantsBoard || !(outbox.link.offline || !outbox.canSend(saved))) return;
      setText("standing", device.isWaiting(saved) ? "Not saved yet: it waits on this device." : "Saved.");
    },
  });
  outbox.start();
}
