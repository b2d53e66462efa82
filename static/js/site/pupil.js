// Looks after a pupil who may be at a shared computer: asks who is there, and ends their turn.

import { read, write } from "../sync/storage.js";
import { all, byId } from "./dom.js";
import { endTurn, TURN_ENDED } from "./leaving.js";
import { isLeaving } from "./visitor.js";

const SEEN = "hanoi:seen"; // shared, so that playing in one tab keeps the others from asking
const CHECK_EVERY = 30000;

const dialog = /** @type {HTMLDialogElement | null} */ (byId("idle"));

const notePresence = () => write(SEEN, String(Date.now()));

function askIfIdle() {
  if (dialog && !dialog.open && !isLeaving() && Date.now() - Number(read(SEEN)) >= Number(dialog.dataset.after))
    dialog.showModal();
}

/**
 * Keeps keys and taps from the board while the question stands, the one that wakes the computer too.
 * @param {Event} event
 */
function onInput(event) {
  askIfIdle();
  if (dialog?.open) event.stopImmediatePropagation();
  else notePresence();
}

/** @param {HTMLDialogElement} question */
function watchForIdleness(question) {
  notePresence();
  setInterval(askIfIdle, CHECK_EVERY);
  document.addEventListener("visibilitychange", askIfIdle);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, onInput, { capture: true });
  question.addEventListener("cancel", (event) => event.preventDefault());
  // Answered in place, so that it works offline and disturbs no game.
  question.querySelector(".still-here")?.addEventListener("submit", (event) => {
    event.preventDefault();
    notePresence();
    question.close();
    fetch("/still-here", { method: "POST", redirect: "manual" }).catch(() => {}); // the server then asks again
  });
}

/** @param {HTMLDialogElement} cover */
function coverPage(cover) {
  if (cover.open) return;
  dialog?.close();
  document.title = byId("turn-over-title").textContent;
  for (const part of all("body > :not(#turn-over)")) part.hidden = true;
  cover.showModal();
  cover.addEventListener("cancel", (event) => event.preventDefault());
  cover.addEventListener("close", () => cover.showModal()); // a second Escape cannot be prevented
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), { capture: true });
}

/** With no service worker, as on a classroom's plain http, only the browser's own cache can give a guest a board offline. */
async function keepGuestBoard() {
  const page = await (await fetch(/** @type {HTMLAnchorElement} */ (byId("guest-board")).href)).text();
  for (const asset of new Set(page.match(/\/static\/[\w/.-]+\.\w+/g))) await (await fetch(asset)).blob();
}

/** @param {() => void} sendNow has the outbox send the pupil's games, and then sign them out */
export function watchOverPupil(sendNow) {
  const cover = /** @type {HTMLDialogElement | null} */ (byId("turn-over"));
  if (!cover) return;
  if (dialog) watchForIdleness(dialog);
  document.addEventListener("submit", (event) => {
    if (!(/** @type {Element} */ (event.target).matches(".not-you"))) return;
    endTurn();
    if (!isLeaving()) return; // with cookies blocked, the form goes as it is
    event.preventDefault();
    coverPage(cover);
    sendNow();
  });
  const coverIfLeft = () => isLeaving() && coverPage(cover);
  addEventListener("storage", ({ key }) => key === TURN_ENDED && coverPage(cover));
  addEventListener("pageshow", coverIfLeft);
  coverIfLeft();
  if (!navigator.serviceWorker) keepGuestBoard().catch(() => {}); // the next page tries again
}
