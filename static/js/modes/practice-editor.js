// Practice's set-up picture. It only fills in the plain form's fields, and follows them.

import { rodName } from "../board/narration.js";
import { stack } from "../engine/game.js";
import { announce, byId, setAttributes } from "../site/dom.js";
import { say } from "../site/words.js";

const DRAG_DISTANCE = 8;

const [disksField, rodsField, startField, startRodsField] = ["disks", "tower-rods", "start", "position-rods"].map(
  (id) => /** @type {HTMLInputElement} */ (byId(id)),
);
const template = /** @type {HTMLTemplateElement} */ (byId("picture").querySelector("template"));
const stage = /** @type {HTMLElement} */ (template.content.children[0]);
const rods = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".rod")]);
const disks = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".disk")]);

let position = startField.defaultValue;
/** The disk in hand, or 0. */
let held = 0;

const rodCount = () => Number(rodsField.value);
const mostDisks = () => Number(rods[rodCount() - 1].dataset.most);

/** Share hands out the puzzle that the picture shows. */
function offerLink() {
  const field = /** @type {HTMLInputElement} */ (byId("share-link"));
  field.value = new URL(`/practice?rods=${rodCount()}&start=${position}`, field.defaultValue).href;
  Object.assign(byId("share").dataset, {
    share: field.value,
    text: say("puzzle.practice", { count: position.length, rods: rodCount() }),
  });
}

function draw() {
  offerLink();
  if (stage.dataset.rods !== rodsField.value || stage.dataset.disks !== String(position.length)) {
    stage.replaceChildren(...rods.slice(0, rodCount()), ...disks.slice(0, position.length));
  }
  setAttributes(stage, { "data-rods": rodCount(), "data-disks": position.length });
  for (const [i, rod] of rods.entries()) rod.setAttribute("aria-label", rodName(position, i + 1, rodCount()));
  for (const [i, rod] of [...position].entries()) {
    const height = stack(position, Number(rod)).filter((disk) => disk > i + 1 && disk !== held).length;
    setAttributes(disks[i], { "data-rod": rod, "data-height": height, "data-lifted": held === i + 1 });
  }
}

/** @param {string} next */
function change(next) {
  position = startField.value = next;
  startRodsField.value = rodsField.value;
  held = 0;
  draw();
}

/** A new disk is the largest, and joins rod 1. So does a disk whose rod has gone. */
function resize(count = position.length) {
  const fitting = Math.min(Math.max(count, 1), mostDisks());
  change([...position.padEnd(fitting, "1").slice(0, fitting)].map((rod) => (Number(rod) > rodCount() ? 1 : rod)).join(""));
}

/** @type {(disk: number, to: number) => void} */
function put(disk, to) {
  change(position.slice(0, disk - 1) + to + position.slice(disk));
  announce(say("game.moved", { disk, to }));
}

/** @param {number} disk or 0, to put back the one in hand */
function lift(disk) {
  announce(disk ? say("game.lifted", { disk }) : say("game.putBack", { disk: held }));
  held = disk;
  draw();
}

/**
 * Drops the disk in hand, or else takes the rod's next disk down.
 * @param {number} rod
 */
function press(rod) {
  if (held && Number(position[held - 1]) !== rod) return put(held, rod);
  const next = position.indexOf(String(rod), held) + 1;
  return next || held ? lift(next) : announce(say("game.emptyRod", { from: rod }));
}

/** @param {number} x on the screen */
function rodAt(x) {
  const { left, width } = stage.getBoundingClientRect();
  return Math.min(Math.max(Math.ceil(((x - left) / width) * rodCount()), 1), rodCount());
}

/** @type {(element: HTMLElement, disk: number) => void} */
function makeDraggable(element, disk) {
  /** @type {PointerEvent | undefined} */
  let down;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down = event;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!down) return;
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(x, y) > DRAG_DISTANCE) element.dataset.dragged = "";
    if ("dragged" in element.dataset) element.style.transform = `translate(${x}px,${y}px)`;
  });
  element.addEventListener("pointerup", ({ clientX }) => {
    if (!down) return;
    if ("dragged" in element.dataset) put(disk, rodAt(clientX));
    else if (held && position[held - 1] !== position[disk - 1]) put(held, Number(position[disk - 1]));
    else lift(held === disk ? 0 : disk);
  });
  element.addEventListener("lostpointercapture", () => {
    down = undefined;
    delete element.dataset.dragged;
    element.style.transform = "";
  });
}

for (const [i, rod] of rods.entries()) rod.addEventListener("click", () => press(i + 1));
for (const [i, disk] of disks.entries()) makeDraggable(disk, i + 1);

// These keys would otherwise play the game above.
stage.addEventListener("keydown", (event) => {
  const focused = rods.indexOf(/** @type {HTMLElement} */ (event.target));
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) rods[(focused + step + rodCount()) % rodCount()].focus();
  else if (event.key === "Escape" && held) lift(0);
  event.stopPropagation();
});

for (const [id, step] of Object.entries({ fewer: -1, more: 1 })) {
  byId(id).hidden = false;
  byId(id).addEventListener("click", () => {
    resize(position.length + step);
    disksField.value = String(position.length);
    announce(rodName(position, 1, rodCount()));
  });
}
disksField.addEventListener("input", () => Number(disksField.value) >= 1 && resize(Math.floor(Number(disksField.value))));
rodsField.addEventListener("change", () => {
  const inStep = disksField.value === String(position.length);
  resize();
  if (inStep) disksField.value = String(position.length);
});
// What cannot be drawn is left for the server, which reads more spellings and says what is wrong.
startField.addEventListener("input", () => {
  const typed = startField.value.replace(/[\s,]/g, "");
  if (!new RegExp(`^[1-${rodCount()}]{1,${mostDisks()}}$`).test(typed)) return;
  position = typed;
  held = 0;
  disksField.value = String(position.length);
  draw();
});
// Back restores the fields as they were left, a moment after this script has run.
addEventListener("pageshow", () => {
  startRodsField.value = rodsField.value;
  startField.dispatchEvent(new Event("input"));
});

/** @type {HTMLElement} */ (startRodsField.parentElement).hidden = true;
byId("picture").hidden = false;
// The picture shows the same, so the digits wait until they are asked for.
const typing = /** @type {HTMLElement} */ (startField.parentElement);
typing.hidden = true;
byId("type-position").hidden = false;
byId("type-position").addEventListener("click", () => {
  typing.hidden = false;
  startField.focus();
  byId("type-position").hidden = true;
});
draw();
// A second board in the page would cost every move of the game, so it waits until it is looked at.
const watcher = new IntersectionObserver((entries) => {
  if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
  template.after(stage);
  watcher.disconnect();
});
watcher.observe(byId("picture"));
for (const type of ["focusin", "click"]) byId("editor").addEventListener(type, () => stage.isConnected || template.after(stage));
