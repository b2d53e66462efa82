// Turns taps and drags into inputs.
import { all, byId, focusRod } from "./dom.js";
import { top } from "./engine.js";
import { diskElement, hold, release } from "./stage.js";

const DRAG_DISTANCE = 12;
const SLOPPY_TAP = 32;
const DOUBLE_TAP = 400; // ms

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
 * @param {import("./controls.js").Actions} actions
 */
export function listenToPointers({ game, play }) {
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
      const far =
        held && held !== press.rod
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
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    const near = distance < SLOPPY_TAP;
    // Assistive technology may press a rod without giving its coordinates.
    const rod = event.type !== "pointerup" ? 0 : distance ? rodAt(event) : press.rod;
    if (rod) focusRod(rod, false);
    if (!press.dragging) {
      if (rod === press.rod || (rod && near) || (rod && !game().held)) play(String(press.rod));
    } else if (game().held === press.rod && !(press.lifted && near && rod === press.rod)) {
      play(
        game()
          .inputsFor(press.rod, rod || press.rod)
          .slice(2),
      ); // the lift is logged already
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
