// Says how uploads are going, in the page's status line.

import { byId, setText } from "../site/dom.js";
import { wayIn } from "../site/leaving.js";
import { isLeaving } from "../site/visitor.js";
import { paragraph, say } from "../site/words.js";
import { link } from "./connection.js";
import * as device from "./device.js";
import { GUEST, owner } from "./owner.js";
import { isBlocked } from "./storage.js";
import { canSend, needsSignIn, pupils } from "./upload.js";

const PROMPT_FOR = 30 * 86400000; // after that a game still waits for its player, but quietly
const NEWS_LASTS = 10000;

/** @type {Map<string, device.Saved>} the results that had to wait */
const delayed = new Map();
let notice = byId("connection").textContent;
let limit = "";
let resultsWaiting = 0;
let isFirstReport = true;
/** A passing message about the link. */
let news = "";
let newsTimer = 0;
/** Whether Discard stands beside the games that the server would not take. The player's own page always has it. */
let offersDiscard = location.pathname === "/me";

/** @param {string} message */
function tell(message) {
  news = message;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news = "";
    report();
  }, NEWS_LASTS);
}

const refusedGames = () => device.games().filter((saved) => saved.refused);

byId("discard-refused").addEventListener("click", () => {
  for (const { id } of refusedGames()) device.drop(id);
  notice = "";
  tell(say("link.discarded"));
  byId("connection").tabIndex = -1;
  byId("connection").focus(); // the button is about to go
  report();
});

/** @type {(saved: device.Saved, outcome: import("./upload.js").Outcome) => void} */
export function noteUpload(saved, outcome) {
  if (outcome.answered || outcome.limit) limit = outcome.limit ?? "";
  if (outcome.refusal) [notice, offersDiscard] = [say("link.refused", { reason: outcome.refusal }), true];
  // A result counts once, though it goes on under a new id.
  if (outcome.copyId && delayed.delete(saved.id)) delayed.set(outcome.copyId, { ...saved, id: outcome.copyId });
  // The sign-in form could not list a guest's game that was still on its way.
  const stillGuests = device.load(saved.id)?.owner === GUEST;
  if (outcome.answered && owner !== GUEST && stillGuests && device.movedAt(saved) && saved.log && !saved.shelved)
    byId("guest-offer")?.removeAttribute("hidden");
}

/** @type {(key: string, count: number) => string} */
const counted = (key, count) => (count ? say(key, { count }) : "");

export function report() {
  // A shelved game has been saved before, and is only being checked.
  const waiting = device.games().filter((saved) => device.isWaiting(saved) && !saved.refused && !saved.shelved);
  const kept = offersDiscard ? refusedGames().length : 0;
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
    if (message) tell(message);
    link.offline = false;
    delayed.clear();
  }
  const status = paragraph(
    link.offline ? paragraph(limit || say("link.offline"), counted("link.waiting", resultsWaiting)) : news,
    isLeaving() ? say("link.leaving") : counted("link.held", held.length),
    isBlocked() && say("link.noStorage"),
    device.trouble.damaged && say("link.damaged"),
    notice,
    counted("link.kept", kept),
  );
  setText("connection", status);
  const asksBack = isLeaving() ? [] : held;
  byId("reconnect").hidden = asksBack.every((saved) => pupils.has(saved.owner));
  byId("type-code").hidden = !wayIn && !asksBack.some((saved) => pupils.has(saved.owner));
  if (wayIn) Object.assign(byId("type-code"), { href: wayIn, textContent: say("link.join") });
  byId("discard-refused").hidden = !kept;
}
