// Keeps the map's path in step with a replay. views/replay/map.go draws the same.
import { byId, setAttributes } from "../site/dom.js";

/** @param {string} position */
function pointOf(position) {
  const corners = [[], [0, 0], [4, -7], [8, 0]];
  let [x, y] = [0, 0];
  for (const rod of [...position].reverse().map(Number)) {
    [x, y] = [2 * x + corners[rod][0], 2 * y + corners[rod][1]];
    const [a, b] = [(rod % 3) + 1, ((rod + 1) % 3) + 1];
    [corners[a], corners[b]] = [corners[b], corners[a]];
  }
  return { x, y };
}

/**
 * The whole path, with each line once, and how much of it is drawn at each step.
 * @param {{x: number, y: number}[]} points
 */
function trace(points) {
  let [from] = points;
  let pen = from;
  let path = `M${from.x} ${from.y}`;
  const drawn = new Set();
  const lengths = [path.length];
  for (const to of points.slice(1)) {
    const middle = `${from.x + to.x} ${from.y + to.y}`;
    if (!drawn.has(middle)) {
      if (pen.x !== from.x || pen.y !== from.y) path += `M${from.x} ${from.y}`;
      path += `l${to.x - from.x} ${to.y - from.y}`;
      pen = to;
      drawn.add(middle);
    }
    lengths.push(path.length);
    from = to;
  }
  return { path, lengths };
}

/**
 * @param {string[]} walk the position at each step
 * @returns {(step: number) => void}
 */
export function followOnMap(walk) {
  const perfect = JSON.parse(byId("map").dataset.perfect ?? "");
  const points = walk.map(pointOf);
  const { path, lengths } = trace(points);
  return (step) => {
    setAttributes(byId("map-path"), { d: path.slice(0, lengths[step]) });
    setAttributes(byId("map-here"), { cx: points[step].x, cy: points[step].y });
    const isOn = perfect.includes(walk[step]);
    byId("map-on")?.toggleAttribute("hidden", !isOn);
    byId("map-off")?.toggleAttribute("hidden", isOn);
  };
}
