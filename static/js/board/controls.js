// Turns forms, keys and pointers into a player's actions.

import { parseTyped } from "../engine/typed.js";
import { all, byId } from "../site/dom.js";
import { say } from "../site/words.js";
import { reload } from "../sync/owner.js";
import { listenToKeys } from "./keys.js";
import { listenToPointers } from "./pointer.js";
import { guardAgainstStrayTaps } from "./stray-taps.js";

/**
 * @typedef {object} Actions
 * @property {() => import("../engine/game.js").Game} game
 * @property {(inputs: string, timeStamp?: number) => void} play
 * @property {(from: number, to: number) => void} move
 * @property {(event: KeyboardEvent) => number} [rodOf] the rod whose chosen key it is, or 0
 * @property {Record<string, () => void>} commands
 * @property {(message: string) => void} complain
 */

const SETTINGS = "hanoi_settings";
const DOUBLE_TAP = 450; // ms

/** @param {Actions} actions */
export function listen(actions) {
  guardAgainstStrayTaps();
  listenToButtons(actions);
  listenToMoveField(actions);
  listenToKeys(actions);
  listenToPointers(actions);
  ignoreDoublePress(byId("restart"));
  paintSwitches();
}

/**
 * Keeps the second half of a double click or tap from answering a button's question.
 * @param {HTMLElement} button
 */
export function ignoreDoublePress(button) {
  let tappedAt = -Infinity;
  button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  button.addEventListener("touchend", (event) => {
    if (event.timeStamp - tappedAt < DOUBLE_TAP) event.preventDefault();
    else tappedAt = event.timeStamp;
  });
}

/** The switches that differ from their default. */
export const flipped = () => new Set(new RegExp(`${SETTINGS}=([^;]+)`).exec(document.cookie)?.[1].split("."));

/** @param {Set<string>} names */
function paintSwitches(names = flipped()) {
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[role=switch]"))) {
    button.setAttribute("aria-checked", String((button.dataset.default === "true") !== names.has(button.value)));
  }
}

/** @param {HTMLButtonElement} button */
function flip(button) {
  const names = flipped();
  if (button.getAttribute("aria-checked") === button.dataset.default) names.add(button.value);
  else names.delete(button.value);
  // biome-ignore lint/suspicious/noDocumentCookie: plain-http hosts have no cookieStore
  document.cookie = `${SETTINGS}=${[...names].join(".")};path=/;max-age=31536000;samesite=lax`;
  paintSwitches(names);
  if (button.value !== "speed") return;
  flipped(); // a read waits for the cookie's write, which in Chromium a request can overtake
  reload(); // only the page of that mode has its code
}

/** @param {Actions} actions */
function listenToButtons({ play, commands }) {
  byId("play").addEventListener("submit", (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    if (button.matches(".rod, #undo")) play(button.value || button.name.slice(-1));
    else if (button.name === "setting") flip(button);
    else commands[button.value]();
  });
}

/** @param {Actions} actions */
function listenToMoveField({ game, move, commands, complain }) {
  const field = /** @type {HTMLInputElement} */ (byId("move"));
  const vocabularies = JSON.parse(byId("vocabularies").textContent);
  byId("typed").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = parseTyped(field.value, game(), vocabularies);
    field.setAttribute("aria-invalid", String(Boolean(typed.mistake)));
    if (typed.mistake) {
      field.select();
      return complain(say(typed.mistake, typed.values));
    }
    field.value = "";
    return typed.move ? move(...typed.move) : commands[typed.command ?? ""]();
  });
}
