// Turns taps, drags, keys and forms into a player's actions.
import { all, byId } from "./dom.js";
import { top, UNDO } from "./engine.js";
import { diskElement, hold, release } from "./stage.js";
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
const DRAG_DISTANCE = 12;
const SLOPPY_TAP = 32;

/** @param {Actions} actions */
export function listen(actions) {
  listenToForms(actions);
  listenToKeys(actions);
  listenToPointers(actions);
  paintSwitches();
}

/** @param {number} rod */
const focusRod = (rod) => byId(`rod-${rod}`).focus({ preventScroll: true });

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
    if (button.name === "input") play(button.value);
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
      focusRod(rod);
      play(character);
    } else if (letters[character]) commands[letters[character]]();
    else if (step) focusRod(focused ? ((focused - 1 + step + rods) % rods) + 1 : held || 1);
    else if (event.key === "Escape") commands.cancel();
    else return;
    event.preventDefault();
  });
}

/**
 * The rod whose column holds a pointer, or 0. A column reaches a little beyond the board.
 * @param {PointerEvent} event
 */
const rodAt = ({ clientX: x, clientY: y }) =>
  all("#board .rod").findIndex((rod) => {
    const { left, right, top, bottom } = rod.getBoundingClientRect();
    return x >= left && x <= right && y > top - 60 && y < bottom + 60;
  }) + 1;

/**
 * Taps come from pointer events, since two thumbs that overlap make no click.
 * @param {Actions} actions
 */
function listenToPointers({ game, play }) {
  /** @type {Map<number, {rod: number, x: number, y: number, dragging?: boolean, lifted?: boolean}>} */
  const presses = new Map();
  let handledAt = -Infinity;
  const board = byId("board");

  board.addEventListener("pointerdown", (event) => {
    const rod = all("#board .rod").findIndex((button) => button.contains(/** @type {Node} */ (event.target))) + 1;
    if (rod && event.button === 0) presses.set(event.pointerId, { rod, x: event.clientX, y: event.clientY });
  });

  addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { held, position, won } = game();
    if (!press.dragging) {
      // With another disk in hand, a press that slides within its column is still a drop.
      const far = held && held !== press.rod
        ? rodAt(event) !== press.rod
        : Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_DISTANCE;
      if (!far || won || !top(position, press.rod)) return;
      press.dragging = true;
      press.lifted = held !== press.rod;
      if (press.lifted) play(`${held || ""}${press.rod}`);
    }
    if (game().held === press.rod) hold(diskElement(top(position, press.rod)), event.clientX, event.clientY);
  });

  /** @param {PointerEvent} event */
  function finish(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    handledAt = event.timeStamp;
    const rod = event.type === "pointerup" ? rodAt(event) : 0;
    const near = Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLOPPY_TAP;
    if (rod) focusRod(rod);
    if (!press.dragging) {
      if (rod === press.rod || (rod && near) || (rod && !game().held)) play(String(press.rod));
    } else if (game().held === press.rod && !(press.lifted && near && rod === press.rod)) {
      play(game().inputsFor(press.rod, rod || press.rod).slice(2)); // the lift is logged already
    }
    release();
  }
  addEventListener("pointerup", finish);
  addEventListener("pointercancel", finish);

  // A click that no pointer led up to comes from a key or from assistive technology.
  addEventListener("keydown", () => {
    handledAt = -Infinity;
  });
  board.addEventListener("click", (event) => {
    if (event.timeStamp - handledAt < 500 && /** @type {Element} */ (event.target).closest(".rod")) event.preventDefault();
    handledAt = -Infinity;
  });
}
