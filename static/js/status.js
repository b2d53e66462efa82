// Says how uploads are going, in the page's status line.
import { link } from "./connection.js";
import * as device from "./device.js";
import { byId, setText } from "./dom.js";
import { GUEST, owner } from "./owner.js";
import { isBlocked } from "./storage.js";
import { canSend, needsSignIn } from "./upload.js";
import { paragraph, say } from "./words.js";

const PROMPT_FOR = 30 * 86400000; // after that a game still waits for its player, but quietly
const NEWS_LASTS = 10000;

/** @type {Map<string, device.Saved>} the results that had to wait */
const delayed = new Map();
let notice = byId("connection").textContent;
let limit = "";
let resultsWaiting = 0;
let isFirstReport = true;
/** Passing messages: about the link, and about a game. */
const news = { link: "", game: "" };
let newsTimer = 0;

/** @type {(topic: keyof typeof news, message: string) => void} */
export function tell(topic, message) {
  news[topic] = message;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news.link = news.game = "";
    report();
  }, NEWS_LASTS);
}

/** @type {(saved: device.Saved, outcome: import("./upload.js").Outcome) => void} */
export function noteUpload(saved, outcome) {
  if (outcome.answered || outcome.limit) limit = outcome.limit ?? "";
  if (outcome.refusal) notice = say("link.refused", { reason: outcome.refusal });
  // A result counts once, though it goes on under a new id.
  if (outcome.copyId && delayed.delete(saved.id)) delayed.set(outcome.copyId, { ...saved, id: outcome.copyId });
  if (outcome.merged && outcome.copyId && !saved.replaced) tell("game", say("link.forked"));
  // The sign-in form could not list a guest's game that was still on its way.
  const stillGuests = device.load(saved.id)?.owner === GUEST;
  if (outcome.answered && owner !== GUEST && stillGuests && device.movedAt(saved) && saved.log)
    byId("guest-offer")?.removeAttribute("hidden");
}

/** @type {(key: string, count: number) => string} */
const counted = (key, count) => (count ? say(key, { count }) : "");

export function report() {
  const waiting = device.games().filter(device.isWaiting);
  const results = waiting.filter((saved) => saved.won && canSend(saved) && !needsSignIn(saved));
  const held = waiting.filter(
    (saved) => needsSignIn(saved) && device.sent(saved.id) < saved.log.length && saved.log && device.age(saved) < PROMPT_FOR,
  );
  if (link.offline || isFirstReport) for (const saved of results) delayed.set(saved.id, saved);
  isFirstReport = false;
  // Or the browser may clear waiting results away. Firefox alone would ask the player first.
  if (link.offline && results.length && !/Firefox/.test(navigator.userAgent)) navigator.storage?.persist?.();
  // While a backlog drains the count stands still, or each game would be announced.
  if (link.failing) resultsWaiting = results.length;
  else if (!results.length) {
    const message = paragraph(
      link.offline && say("link.back"),
      counted("link.saved", [...delayed.values()].filter(canSend).length),
    );
    if (message) tell("link", message);
    link.offline = false;
    delayed.clear();
  }
  const status = paragraph(
    link.offline
      ? paragraph(limit || say("link.offline"), counted("link.waiting", resultsWaiting))
      : paragraph(news.link, news.game),
    counted("link.held", held.length),
    isBlocked() && say("link.noStorage"),
    device.trouble.damaged && say("link.damaged"),
    notice,
  );
  setText("connection", status);
  byId("reconnect").toggleAttribute("hidden", !held.length);
}
