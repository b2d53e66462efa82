// Turns keys and forms into a player's actions.
import { all, byId, focusRod } from "./dom.js";
import { UNDO } from "./engine.js";
import { ignoreDoublePress, listenToPointers } from "./pointer.js";
import { parseTyped } from "./typed.js";

/**
 * @typedef {object} Actions
 * @property {() => import("./engine.js").Game} game
 * @property {(inputs: string) => void} play
 * @property {(from: number, to: number) => void} move
 * @property {Record<string, () => void>} commands
 * @property {(message: string) => void} complain
 */

const SETTINGS = "hanoi_settings";

/** @param {Actions} actions */
export function listen(actions) {
  listenToForms(actions);
  listenToKeys(actions);
  listenToPointers(actions);
  ignoreDoublePress(byId("restart"));
  paintSwitches();
}

/** The switches that differ from their default. */
const flipped = () => new Set(new RegExp(`${SETTINGS}=([^;]+)`).exec(document.cookie)?.[1].split("."));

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
}

/** @param {Actions} actions */
function listenToForms({ game, play, move, commands, complain }) {
  byId("play").addEventListener("submit", (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    if (button.matches(".rod, #undo")) play(button.value || button.name.slice(-1));
    else if (button.name === "setting") flip(button);
    else commands[button.value]();
  });
  const field = /** @type {HTMLInputElement} */ (byId("move"));
  byId("typed").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = parseTyped(field.value, game().rods);
    field.setAttribute("aria-invalid", String(Boolean(typed.mistake)));
    if (typed.mistake) {
      field.select();
      return complain(typed.mistake);
    }
    field.value = "";
    return typed.move ? move(...typed.move) : commands[typed.command ?? ""]();
  });
}

/**
 * The digit or letter that a key stands for: what it types, or failing that where it is.
 * @param {KeyboardEvent} event
 */
function characterOf({ key, code }) {
  if (/^[\da-z]$/i.test(key)) return key.toLowerCase();
  const place = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? (/^\p{L}$/u.test(key) ? /^Key(.)$/.exec(code) : null);
  return place?.[1].toLowerCase() ?? "";
}

/** @param {Actions} actions */
function listenToKeys({ game, play, commands, complain }) {
  /** @type {Record<string, string>} */
  const letters = { [UNDO]: "undo", r: "restart", h: "hint", b: "board", t: "time" };
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.altKey || event.metaKey || target.matches("input,select,textarea")) return;
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault(); // or the button would be clicked again and again
      return;
    }
    const { rods, held } = game();
    const character = byId("shortcuts-switch").getAttribute("aria-checked") === "true" ? characterOf(event) : "";
    const rod = Number(character);
    const focused = all("#board .rod").indexOf(target) + 1;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: focused && -1, ArrowDown: focused && 1 }[event.key];
    if (rod > rods) complain(`There is no rod ${rod}.`);
    else if (rod) {
      focusRod(rod, true);
      play(character);
    } else if (letters[character]) commands[letters[character]]();
    else if (step) focusRod(focused ? ((focused - 1 + step + rods) % rods) + 1 : held || 1);
    else if (event.key === "Escape") commands.cancel();
    else return;
    event.preventDefault();
  });
}
