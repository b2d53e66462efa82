// Keeps a tap that was meant for one thing from landing on what has just taken its place.
import { byId } from "../site/dom.js";

const DOUBLE_TAP = 450; // ms
const ONE_TOO_MANY = 700; // ms after the winning tap
const SAME_PLACE = 48; // px
const LEFT_BY = "hanoi:tap"; // the tap on a link that led from the last page to this

/** @typedef {{x: number, y: number, at: number, under?: Element | null, playing?: boolean}} Tap */

/** @param {Element | null} element */
const whole = (element) => element?.closest("a,button") ?? element;

/** @param {MouseEvent | TouchEvent} event */
const pointOf = (event) => (event instanceof MouseEvent ? event : event.changedTouches[0]); // floor: only a touch gets here

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  if (event.type !== "touchstart" && event.cancelable) event.preventDefault(); // the page may still scroll
}

/** @type {Tap} */
let last = { x: 0, y: 0, at: -Infinity };
/** @type {EventTarget | null} what the stray tap that is under way has landed on */
let stray = null;
try {
  const tap = JSON.parse(sessionStorage[LEFT_BY]);
  last = { ...tap, at: tap.at - performance.timeOrigin };
} catch {} // there was none, or storage is blocked

/** @param {MouseEvent | TouchEvent} event */
function isStray(event) {
  const { clientX, clientY } = pointOf(event);
  const target = /** @type {Element} */ (event.target);
  const since = event.timeStamp - last.at;
  if (last.playing && byId("result").contains(target)) return since < ONE_TOO_MANY;
  if (since >= DOUBLE_TAP || Math.hypot(clientX - last.x, clientY - last.y) >= SAME_PLACE) return false;
  if (!last.under) return byId("board").contains(target); // the last was on the page before
  if (whole(target) === last.under || (target.closest(".rod") && last.under.matches(".rod"))) return false;
  return whole(document.elementFromPoint(last.x, last.y)) !== last.under;
}

/** @param {MouseEvent | TouchEvent} event */
function down(event) {
  stray = isStray(event) ? event.target : null;
  if (stray) swallow(event);
}

/** @param {MouseEvent | TouchEvent} event */
function up(event) {
  if (event.target === stray) return swallow(event);
  const { clientX: x, clientY: y } = pointOf(event);
  last = {
    x,
    y,
    at: event.timeStamp,
    under: whole(/** @type {Element} */ (event.target)),
    playing: Boolean(byId("result").hidden),
  };
  try {
    if (last.under?.matches("a")) sessionStorage[LEFT_BY] = JSON.stringify({ x, y, at: performance.timeOrigin + last.at });
  } catch {}
}

export function guardAgainstStrayTaps() {
  addEventListener("touchstart", down, true);
  addEventListener("mousedown", down, true);
  addEventListener("touchend", up, { capture: true, passive: false });
  addEventListener("mouseup", up, true);
  addEventListener("click", (event) => event.detail && event.target === stray && swallow(event), true);
}
