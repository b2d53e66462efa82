// Places the disks and makes them travel. CSS positions them from data
// attributes. The motion is Web Animations, which a morph leaves alone.
import { all, byId } from "./dom.js";
import { stack, top } from "./engine.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<HTMLElement, Animation>} each disk's journey, or the drag that holds it */
const journeys = new Map();

/** @param {number} disk */
export const diskElement = (disk) => all("#board .disk")[disk - 1];

/** @type {(x: number, y: number) => Keyframe} */
const at = (x, y) => ({ translate: `${x}px ${y}px` });

/**
 * Shows a position, and runs anything else that changes the layout.
 * @type {(position: string, held: number, alsoPaint?: () => void) => void}
 */
export function place(position, held, alsoPaint) {
  /** @type {[HTMLElement, DOMRect][]} */
  const moved = [];
  const places = all("#board .disk").map((element, i) => {
    const rod = position[i];
    const lifted = top(position, held) === i + 1;
    if (element.dataset.rod !== rod || "lifted" in element.dataset !== lifted) {
      moved.push([element, element.getBoundingClientRect()]);
    }
    return { element, rod, lifted, height: String(stack(position, Number(rod)).indexOf(i + 1)) };
  });
  for (const { element, rod, lifted, height } of places) {
    Object.assign(element.dataset, { rod, height });
    element.toggleAttribute("data-lifted", lifted);
  }
  alsoPaint?.();
  for (const [element, from] of moved) {
    journeys.get(element)?.cancel();
    if (!calm.matches) journeys.set(element, moved.length > 2 ? appear(element) : travel(element, from));
  }
}

/** @param {HTMLElement} element */
const appear = (element) => element.animate({ opacity: [0, 1] }, 200);

/**
 * Up, across and down, from wherever the disk was seen last.
 * @type {(element: HTMLElement, from: DOMRect) => Animation}
 */
function travel(element, from) {
  const to = element.getBoundingClientRect();
  const lifted = "lifted" in element.dataset;
  element.toggleAttribute("data-lifted", true);
  const above = element.getBoundingClientRect().top - to.top;
  element.toggleAttribute("data-lifted", lifted);
  const x = from.left - to.left;
  const y = from.top - to.top;
  const sameColumn = Math.abs(x) < byId("board").clientWidth / 10;
  const path = sameColumn
    ? [
        [x, y],
        [0, 0],
      ]
    : [
        [x, y],
        [x, above],
        [0, above],
        [0, 0],
      ];
  let length = 0;
  const reached = path.map(([px, py], i) => {
    length += i && Math.hypot(px - path[i - 1][0], py - path[i - 1][1]);
    return length;
  });
  const frames = path.map(([px, py], i) => ({ ...at(px, py), offset: length ? reached[i] / length : null }));
  return element.animate(frames, { duration: Math.min(100 + length / 3, 320), easing: "cubic-bezier(.3,.2,.3,1)" });
}

/**
 * Holds a disk at a point on the screen.
 * @type {(element: HTMLElement, x: number, y: number) => void}
 */
export function hold(element, x, y) {
  journeys.get(element)?.cancel();
  const home = element.getBoundingClientRect();
  const frame = at(x - home.left - home.width / 2, y - home.top - home.height);
  journeys.set(element, element.animate([frame, frame], { fill: "both" }));
}

/** Lets go of any disk that a drag still holds. */
export function release() {
  for (const journey of journeys.values()) if (journey.effect?.getTiming().fill === "both") journey.cancel();
}

/** @param {HTMLElement} element */
export function shake(element) {
  if (!calm.matches) element.animate({ transform: [0, -9, 8, -6, 4, 0].map((x) => `translateX(${x}px)`) }, 320);
}

export function celebrate() {
  if (calm.matches) return;
  const disks = all("#board .disk");
  disks.forEach((disk, i) => {
    const hop = `translateY(${(-140 * (disks.length - i)) / disks.length}%)`;
    disk.animate({ transform: ["none", hop, "none"] }, { duration: 380, delay: 320, iterations: 2, easing: "ease-in-out" });
  });
  const goal = all("#board .rod:last-of-type")[0].getBoundingClientRect();
  const x = goal.left + goal.width / 2;
  const top = goal.top + goal.height / 2;
  const template = /** @type {HTMLTemplateElement} */ (byId("confetti"));
  for (let i = 0; i < 48; i++) {
    const piece = /** @type {HTMLElement} */ (template.content.children[0].cloneNode());
    const drift = (Math.random() - 0.8) * Math.min(innerWidth, 800);
    const background = getComputedStyle(disks[i % disks.length]).backgroundColor;
    document.body.append(piece);
    piece.animate(
      [
        { ...at(x, top), background, opacity: 1, easing: "ease-out" },
        { ...at(x + drift * 0.7, top - 80 - Math.random() * 220), opacity: 1, offset: 0.35, easing: "ease-in" },
        { ...at(x + drift, top + 200), background, opacity: 0, rotate: `${drift * 3}deg` },
      ],
      { duration: 1200 + Math.random() * 700, delay: 250 },
    ).onfinish = () => piece.remove();
  }
}
