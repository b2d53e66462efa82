// Beside any page's own script for a pupil, who may be at a shared computer.
import { probe } from "./connection.js";
import { all, byId } from "./dom.js";
import { read, write } from "./storage.js";

const SEEN = "hanoi:seen"; // shared, so that playing in one tab keeps the others from asking
const CHECK_EVERY = 30000;

const dialog = /** @type {HTMLDialogElement | null} */ (byId("idle"));

const notePresence = () => write(SEEN, String(Date.now()));

function askIfIdle() {
  if (dialog && !dialog.open && Date.now() - Number(read(SEEN)) >= Number(dialog.dataset.after)) dialog.showModal();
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

/**
 * Holds "Not you?" back while the server is out of reach, or the browser would swap the page for an error.
 * @param {HTMLElement} form
 */
function guardHandover(form) {
  const warning = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    warning.textContent = "";
    if (await probe().catch((error) => error.name === "AbortError")) /** @type {HTMLFormElement} */ (form).submit();
    else warning.textContent = warning.dataset.message ?? "";
  });
  form.addEventListener("focusout", () => warning.replaceChildren());
  addEventListener("online", () => warning.replaceChildren());
}

if (dialog) watchForIdleness(dialog);
all(".not-you").forEach(guardHandover);
