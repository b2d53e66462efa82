// Turns taps and drags into inputs. It listens to touch and mouse events, not pointer events:
// a pointer is cancelled as soon as two thumbs slide, and has one "up" for all of a mouse's buttons.

import { top } from "../engine/game.js";
import { all, byId, focusRod } from "../site/dom.js";
import { diskElement, hold, release } from "./stage.js";

// In pixels.
const DRAG = 12; // from here on a press that began on a disk is a drag
const SLOPPY_TAP = 28;
const NEAR = 24; // to a disk, for a finger that sets off up or down, and so might be scrolling
const NEAR_SIDEWAYS = 80;
const BROAD = 60; // a contact this wide is a flat thumb or a palm
const PALM = 100;

// In milliseconds.
const RESTING = 450; // a broad contact, or one that another overtakes, is no tap after this long
const LONG_REST = 900; // nor is any other

const MOUSE = -1;

/** @typedef {{clientX: number, clientY: number, target: EventTarget | null, identifier?: number, radiusX?: number, radiusY?: number}} Point */
/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} rod where it began, or 0 for off the board
 * @property {Point} from
 * @property {Point} to
 * @property {number} began
 * @property {number} [ended]
 * @property {number} width of the contact, at its widest
 * @property {boolean} [scrolled] whether the page has scrolled or zoomed since
 * @property {boolean} [idle] whether it had lain still for a while when the next began
 * @property {boolean} [grabs] whether it may drag, once it has set off
 * @property {boolean} [dragging]
 * @property {boolean} [lifted] whether the drag lifted the disk, which may have been in hand before
 */

/** @type {(target: EventTarget | null) => number} */
const rodOf = (target) => all("#board .rod").findIndex((rod) => rod.contains(/** @type {Node} */ (target))) + 1;

/**
 * The rod whose column holds a point, or 0. A column reaches a little beyond the board.
 * @param {Point} point
 */
const rodAt = ({ clientX: x, clientY: y }) =>
  all("#board .rod").findIndex((rod) => {
    const { left, right, top, bottom } = rod.getBoundingClientRect();
    return x >= left && x <= right && y > top - 60 && y < bottom + 60;
  }) + 1;

/** @param {Press} press */
const travel = ({ from, to }) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** @param {Point} point */
const widthOf = ({ radiusX = 0, radiusY = 0 }) => 2 * Math.max(radiusX, radiusY);

/** @type {(point: Point) => Point} a copy, since Safari reuses its touches */
const snapshot = ({ clientX, clientY, target }) => ({ clientX, clientY, target });

/** @param {import("./controls.js").Actions} actions */
export function listenToPointers({ game, play }) {
  /** @type {Press[]} those that may yet be inputs, in the order in which they began */
  let presses = [];
  let handledAt = -Infinity;
  let patience = 0;
  const board = byId("board");

  /** @param {Point} point */
  const pressOf = ({ identifier = MOUSE }) => presses.find(({ id, ended }) => id === identifier && !ended);

  /** @param {Press} [press] one that is no input, or no longer one */
  function discard(press) {
    presses = presses.filter((other) => other !== press);
    if (!press?.dragging) return;
    if (game().held === press.rod) play(String(press.rod));
    release();
  }

  /** @type {(point: Point, now: number) => void} */
  function begin(point, now) {
    discard(pressOf(point)); // its end never came
    const from = snapshot(point);
    const [id, rod, width] = [point.identifier ?? MOUSE, rodOf(point.target), widthOf(point)];
    for (const other of presses) other.idle = !other.ended && !other.dragging && now - other.began > RESTING;
    if (width < PALM) presses.push({ id, rod, from, to: from, began: now, width });
  }

  /** @param {Press} press */
  function beganOnDisk({ id, rod, from, to }) {
    const disk = top(game().position, rod);
    if (!disk || game().won || id === MOUSE) return Boolean(disk) && !game().won; // a mouse scrolls nothing
    const box = diskElement(disk).getBoundingClientRect();
    const sideways = Math.abs(to.clientX - from.clientX) > Math.abs(to.clientY - from.clientY);
    return Math.max(box.top - from.clientY, from.clientY - box.bottom) <= (sideways ? NEAR_SIDEWAYS : NEAR);
  }

  /** @param {Point} point */
  function move(point) {
    const press = pressOf(point);
    if (!press) return;
    press.to = snapshot(point);
    press.width = Math.max(press.width, widthOf(point));
    const distance = travel(press);
    const { held, position } = game();
    if (!press.dragging) {
      const together = presses.filter(({ ended, dragging, idle }) => !ended && !dragging && !idle);
      if (press.width >= PALM || (press.idle && distance > DRAG)) return discard(press);
      if (together.length > 1) return void (distance > SLOPPY_TAP && together.forEach(discard)); // a pinch
      if (distance > DRAG / 2 && !press.idle) press.grabs ??= beganOnDisk(press);
      if (!press.grabs) return void (distance > SLOPPY_TAP && press.id !== MOUSE && discard(press)); // a swipe
      // With another disk in hand, a press that slides within its column is still a drop.
      const far = held && held !== press.rod ? rodAt(point) !== press.rod : distance > DRAG;
      if (!far || press !== presses.find(({ idle }) => !idle) || !top(position, press.rod)) return;
      presses = presses.filter(({ idle }) => !idle);
      press.dragging = true;
      press.lifted = held !== press.rod;
      if (press.lifted) play(`${held || ""}${press.rod}`);
    }
    if (game().held === press.rod) hold(diskElement(top(position, press.rod)), point.clientX, point.clientY);
  }

  /** @type {(point: Point, now: number) => void} */
  function end(point, now) {
    const press = pressOf(point);
    if (!press) return;
    Object.assign(press, { to: snapshot(point), ended: now });
    if (press.id !== MOUSE && !press.grabs) {
      const rested = now - press.began > (press.width >= BROAD ? RESTING : LONG_REST);
      if (rested || travel(press) > SLOPPY_TAP || press.scrolled) discard(press);
    }
  }

  /** @param {Press} press one that has ended */
  function finish(press) {
    const near = travel(press) <= SLOPPY_TAP;
    // Assistive technology may press a rod without giving its coordinates.
    const rod = near && !press.dragging ? press.rod : rodAt(press.to);
    if (rod) focusRod(rod, false);
    if (!press.dragging) {
      if (rod === press.rod) play(String(rod), press.ended);
      else if (rod && press.grabs)
        play(game().inputsFor(press.rod, rod), press.ended); // a drag that had to wait its turn
      else if (rod && !game().held) play(String(press.rod), press.ended);
      return;
    }
    if (game().held === press.rod && !(press.lifted && near && rod === press.rod)) {
      const inputs = game().inputsFor(press.rod, rod || press.rod);
      play(inputs.slice(2), press.ended); // the lift is logged already
    }
    release();
  }

  /** Plays presses in the order in which they began, whichever thumb came up first. */
  function finishInTurn() {
    clearTimeout(patience);
    const press = presses.find(({ ended }) => ended);
    if (!press) return;
    const earlier = presses.slice(0, presses.indexOf(press)).find(({ rod }) => rod);
    if (earlier?.dragging) return;
    // What is still down is a slower thumb if it comes up soon, and otherwise a palm.
    const wait = earlier && !earlier.idle ? earlier.began + RESTING - performance.now() : 0;
    if (wait > 0) patience = setTimeout(finishInTurn, wait);
    else {
      presses = presses.filter((other) => other !== (earlier ?? press));
      if (!earlier && press.rod) finish(press);
      finishInTurn();
    }
  }

  /** @type {(type: string, handle: (point: Point, now: number) => void) => void} */
  const onTouch = (type, handle) =>
    addEventListener(type, (event) => {
      for (const touch of /** @type {TouchEvent} */ (event).changedTouches) handle(touch, event.timeStamp); // floor: touch only
      finishInTurn();
    });
  onTouch("touchstart", begin);
  onTouch("touchend", end);
  onTouch("touchcancel", (touch) => discard(pressOf(touch)));
  // In the capture phase, so that the board's listener knows by its turn whether this is a drag.
  addEventListener("touchmove", ({ changedTouches }) => [...changedTouches].forEach(move), true);
  const noteScroll = () => {
    for (const press of presses) press.scrolled = true;
  };
  addEventListener("scroll", noteScroll);
  for (const type of ["scroll", "resize"]) visualViewport?.addEventListener(type, noteScroll);
  /** @type {(event: Event) => void} */
  const prevent = (event) => event.cancelable && event.preventDefault();
  board.addEventListener("touchmove", (event) => presses.some(({ grabs }) => grabs) && prevent(event));
  // No click may follow, since the tap may have put something else under the finger.
  board.addEventListener("touchend", (event) => rodOf(event.target) && prevent(event));

  board.addEventListener("mousedown", (event) => {
    if (event.button === 0 && !event.ctrlKey && rodOf(event.target)) begin(event, event.timeStamp);
  });
  addEventListener("mousemove", (event) => (event.buttons ? move(event) : discard(pressOf(event))));
  addEventListener("mouseup", (event) => {
    if (event.button !== 0 || !pressOf(event)) return;
    handledAt = event.timeStamp;
    end(event, handledAt);
    finishInTurn();
  });
  addEventListener("contextmenu", (event) => presses.some(({ rod }) => rod) && prevent(event));
  // A click that no press led up to comes from assistive technology, and submits the form.
  board.addEventListener("click", (event) => {
    if (event.timeStamp - handledAt < 500 && rodOf(event.target)) prevent(event);
    handledAt = -Infinity;
  });
}
