// Uploads waiting games, one request at a time, and says how that is going.
import * as device from "./device.js";
import { byId, setText } from "./dom.js";
import { count } from "./words.js";

/** @typedef {import("./device.js").Saved} Saved */
/**
 * A way to post. It hands any reply to settle, which says how much of the log was acknowledged, or -1.
 * @typedef {(fields: Record<string, string>, settle: (headers: Headers, text: string) => number) => Promise<void>} Post
 */

export const DIVERGED = "This game was also played elsewhere, and now follows that copy.";
const MIN_TIMEOUT = 3000;
const MAX_TIMEOUT = 12000;
const FIRST_PAUSE = 500;
const MAX_PAUSE = 30000;
const MAX_INPUTS_PER_REQUEST = 2000; // so that a long game gets through a slow link in time

const PROMPT_FOR = 30 * 86400000; // after that a game still waits for its player, but quietly

const isCachedPage = "cached" in document.body.dataset;
// A cached page does not know who is playing. The cookie does, even straight after a sign-in or sign-out.
export const owner = document.body.dataset.owner || /hanoi_owner=(\w+)/.exec(document.cookie)?.[1] || device.lastOwner();

/** @type {Post} */
async function plainPost(fields, settle) {
  const reply = await fetch("/sync", {
    method: "POST",
    body: new URLSearchParams(fields),
    signal: AbortSignal.timeout(link.timeout),
  });
  settle(reply.headers, await reply.text());
}

/** @type {{post: Post, wanted: () => Saved | undefined, reported: () => void}} what a game page changes */
export const page = { post: plainPost, wanted: () => undefined, reported() {} };
export const link = { failing: false, offline: false, timeout: MIN_TIMEOUT };

/** @type {Map<string, string>} the games not to send again from this page, with the reason */
const refused = new Map();
/** @type {Set<string>} the results that had to wait */
const delayed = new Set();
let notice = byId("connection").textContent;
let news = "";
/** The server's reason, when it is a limit that holds games back and not the link. */
let limit = "";
let resultsWaiting = 0;
let busy = false;
let pause = FIRST_PAUSE;
let retryTimer = 0;
let newsTimer = 0;
let cookieTries = 0;

/** @param {Saved} saved */
const needsSignIn = (saved) => (saved.owner !== owner && saved.owner !== device.GUEST) || refused.get(saved.id) === "sign-in";

/** @param {Saved} saved */
export const canSend = (saved) => !needsSignIn(saved) && !refused.has(saved.id);

/** @param {Saved} saved */
export const isWaitingResult = (saved) => saved.won && device.isWaiting(saved) && canSend(saved);

/**
 * Shows a passing message in the status.
 * @param {string} message
 */
export function tell(message) {
  news = news.includes(DIVERGED) && message !== DIVERGED ? `${message} ${DIVERGED}` : message;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news = "";
    report();
  }, 10000);
}

export function report() {
  const waiting = device.games().filter(device.isWaiting);
  const results = waiting.filter(isWaitingResult);
  const held = waiting.filter((saved) => needsSignIn(saved) && saved.log && device.age(saved) < PROMPT_FOR).length;
  if (link.offline) for (const saved of results) delayed.add(saved.id);
  // While a backlog drains the count stands still, or each game would be announced.
  if (link.failing) resultsWaiting = results.length;
  if (!link.failing && !results.length) {
    const saved = [...delayed].filter((id) => !refused.has(id)).length;
    const parts = [link.offline ? "Back online." : "", saved ? `${count(saved, "result")} saved.` : ""];
    if (link.offline || saved) tell(parts.join(" ").trim());
    link.offline = false;
    delayed.clear();
  }
  const status = [
    link.offline ? `${limit || "You are offline."}${resultsWaiting ? ` ${count(resultsWaiting, "result")} waiting.` : ""}` : news,
    held ? `${count(held, "game")} waiting for the same player to sign in.` : "",
    device.trouble.storage ? "Storage is blocked or full, so offline results will not be kept." : "",
    device.trouble.damaged ? "A damaged game was set aside." : "",
    notice,
  ];
  setText("connection", status.filter(Boolean).join(" "));
  byId("reconnect").hidden = !held;
  page.reported();
}

/**
 * Counts a delayed result once, though it goes on under a new id.
 * @param {string} id
 */
const handOver = (id) => delayed.delete(id) && delayed.add(device.idAfter(id));

/**
 * Acts on a refusal, and says whether the next request may go at once.
 * @type {(saved: Saved, reason: string, message: string) => boolean}
 */
function heed(saved, reason, message) {
  if (reason === "throttled") {
    limit = message;
    return false;
  }
  if (reason === "no-session" && ++cookieTries < 3) return true; // the reply brought a new cookie
  if (reason === "not-yours") {
    device.saveAsNew(saved);
    device.drop(saved.id);
    handOver(saved.id);
    return true;
  }
  refused.set(saved.id, reason);
  if (reason !== "sign-in") notice = `A game was not saved. ${message}`;
  const hopeless = ["invalid", "not-found", "too-large"].includes(reason);
  if (hopeless && (saved.won || saved.replaced)) device.setAside(saved.id);
  return true;
}

/** @type {(saved: Saved, offset: number, acknowledged: number, text: string) => void} */
function acknowledge(saved, offset, acknowledged, text) {
  cookieTries = 0;
  const board = text.includes(" data-log=") && new DOMParser().parseFromString(text, "text/html").getElementById("board");
  if (!board) device.markSent(saved.id, acknowledged < offset ? -1 : acknowledged);
  else if (!device.follow(saved, board)) {
    handOver(saved.id);
    tell(DIVERGED);
  }
  const settled = device.load(saved.id);
  if (settled?.replaced && !device.isWaiting(settled)) device.drop(saved.id);
}

/**
 * Sends what the server lacks of a game, and says whether the server answered.
 * @param {Saved} saved
 */
async function upload(saved) {
  const offset = Math.min(Math.max(device.sent(saved.id), 0), saved.log.length);
  const end = offset + MAX_INPUTS_PER_REQUEST;
  /** @type {Record<string, string>} */
  const fields = {
    game: saved.id,
    puzzle: saved.puzzle.name,
    owner: saved.owner,
    age: String(device.age(saved)),
    offset: String(offset),
    inputs: saved.log.slice(offset, end),
    times: saved.times.slice(offset, end).join(" "),
  };
  if (saved.replaces && !offset) fields.replaces = saved.replaces;
  if (saved.assisted) fields.assisted = "1";
  let answered = false;
  await page.post(fields, (headers, text) => {
    const latest = device.load(saved.id); // it may have grown meanwhile
    const reason = headers.get("Hanoi-Refusal");
    const [id, length] = headers.get("Hanoi-Ack")?.split(" ") ?? [];
    answered = reason ? heed(latest ?? saved, reason, text) : id === saved.id;
    if (id !== saved.id) return -1;
    if (latest) acknowledge(latest, offset, Number(length), text);
    return Number(length);
  });
  return answered;
}

/** Whether the server answers. It rejects if nothing does. */
export async function probe() {
  const reply = await fetch("/readyz", { signal: AbortSignal.timeout(link.timeout) });
  return reply.ok && reply.headers.has("Hanoi-Release");
}

function nextGame() {
  const waiting = device.games().filter((saved) => device.isWaiting(saved) && canSend(saved));
  // A game goes after the one that it replaced, whatever the clock said.
  const oldest = waiting.find(({ replaces }) => !waiting.some(({ id }) => id === replaces));
  const wanted = page.wanted();
  return oldest ?? (wanted && canSend(wanted) ? wanted : undefined);
}

function backOff() {
  // One failure that the first retry mends is not worth announcing.
  if (!link.failing) {
    setTimeout(() => {
      link.offline ||= link.failing;
      report();
    }, 2 * FIRST_PAUSE);
  }
  link.failing = true;
  retryTimer = setTimeout(retry, pause);
  pause = Math.min(2 * pause, MAX_PAUSE);
}

/**
 * Sends whatever is waiting, unless a request is in flight or a retry is due.
 * @param {boolean} [check] whether to try the link even with nothing to send
 */
export async function flush(check = link.failing) {
  if (busy || retryTimer) return;
  busy = true;
  for (let saved = nextGame(); saved || check; saved = nextGame()) {
    check = false;
    const began = performance.now();
    const answered = await (saved ? upload(saved) : probe()).catch(() => false);
    // A fixed limit would never let a reply through on a link that is slower than it.
    link.timeout = Math.round(Math.min(Math.max(1.5 * (performance.now() - began), MIN_TIMEOUT), MAX_TIMEOUT));
    if (!answered) {
      backOff();
      break;
    }
    link.failing = false;
    limit = "";
    pause = FIRST_PAUSE;
    report();
  }
  busy = false;
  report();
}

/** Tries now, without waiting out the pause. */
export function retry() {
  clearTimeout(retryTimer);
  retryTimer = 0;
  flush();
}

/** Starts uploading, once the page has settled on its game. */
export function start() {
  link.failing = link.offline = isCachedPage;
  for (const saved of device.games().filter(isWaitingResult)) delayed.add(saved.id);
  // The browser's word on the connection is only a reason to look.
  addEventListener("online", () => {
    pause = FIRST_PAUSE;
    retry();
  });
  addEventListener("offline", () => flush(true));
  document.addEventListener("visibilitychange", retry);
  // A page from before a sign-in or sign-out must not go on as the old player.
  const checkOwner = () => device.lastOwner() !== owner && location.replace(location.pathname + location.search);
  addEventListener("storage", (event) => event.key === "hanoi:owner" && checkOwner());
  addEventListener("pageshow", (event) => event.persisted && checkOwner());
  if (isCachedPage && owner !== device.GUEST) Object.assign(byId("who"), { href: "/me", textContent: "Your record" });
  report();
  flush();
  // After the page has loaded, so that the precache never competes with it.
  const register = () => navigator.serviceWorker?.register("/sw.js").catch(() => {});
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}

device.meet(owner);
