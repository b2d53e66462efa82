// The exact distance to the goal, under the same names as in the Go package game.
import { allows, top } from "./game.js";

/** @typedef {{from: number, to: number}} Move */
/** @typedef {Move & {remaining: number, undos: number, afterUndos: number}} Hint */

const UNREACHED = 255;
const SLICE = 8; // ms of searching between two chances for the page to answer

/** @type {(position: string, move: Move) => string} */
export function after(position, { from, to }) {
  const disk = top(position, from);
  return position.slice(0, disk - 1) + to + position.slice(disk);
}

/**
 * A breadth-first search. A position's index is a number in base rods, with disk 1 lowest.
 * @type {(rods: number, disks: number) => Promise<Uint8Array>}
 */
async function searchFromGoal(rods, disks) {
  const table = new Uint8Array(rods ** disks).fill(UNREACHED);
  const queue = new Int32Array(table.length);
  queue[0] = table.length - 1;
  table[queue[0]] = 0;
  let sliceEnds = performance.now() + SLICE;
  for (let head = 0, tail = 1; head < tail; ) {
    for (const stop = head + 1024; head < stop && head < tail; head++)
      tail = markNeighbours(table, queue, tail, queue[head], rods);
    if (performance.now() > sliceEnds) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnds = performance.now() + SLICE;
    }
  }
  return table;
}

/**
 * Returns the queue's new length.
 * @type {(table: Uint8Array, queue: Int32Array, tail: number, index: number, rods: number) => number}
 */
function markNeighbours(table, queue, tail, index, rods) {
  let length = tail;
  let covered = 0; // a bit for each rod that holds a smaller disk
  for (let rest = index, place = 1; place < table.length; rest = (rest / rods) | 0, place *= rods) {
    const from = rest % rods;
    if (covered & (1 << from)) continue;
    covered |= 1 << from;
    for (let to = 0; to < rods; to++) {
      const next = index + (to - from) * place;
      if (!(covered & (1 << to)) && table[next] === UNREACHED) {
        table[next] = table[index] + 1;
        queue[length++] = next;
      }
    }
  }
  return length;
}

/** @type {Map<string, Promise<Uint8Array>>} */
const tables = new Map();

/** @param {import("./game.js").Puzzle} puzzle */
export async function newSolver({ rods, start }) {
  const size = `${rods} ${start.length}`;
  if (rods > 3 && !tables.has(size)) tables.set(size, searchFromGoal(rods, start.length));
  return new Solver(rods, await tables.get(size));
}

class Solver {
  /**
   * @param {number} rods
   * @param {Uint8Array} [table] none on three rods, which have a closed form
   */
  constructor(rods, table) {
    this.rods = rods;
    this.table = table;
  }

  /** @param {string} position */
  distance(position) {
    const rods = [...position].map(Number);
    if (this.table) return this.table[rods.reduceRight((index, rod) => index * this.rods + rod - 1, 0)];
    // A disk off its target costs 2^(disk−1) and sends the smaller ones to the third rod.
    let distance = 0;
    for (let i = rods.length - 1, target = 3; i >= 0; i--) {
      if (rods[i] !== target) [distance, target] = [distance + 2 ** i, 6 - rods[i] - target];
    }
    return distance;
  }

  /** @param {string} position */
  bestMoves(position) {
    const rods = Array.from({ length: this.rods }, (_, i) => i + 1);
    return rods
      .flatMap((from) => rods.map((to) => ({ from, to })))
      .filter((move) => allows(position, move.from, move.to) && this.distance(after(position, move)) < this.distance(position));
  }

  /**
   * Advice for a game with an empty hand that is not won.
   * @type {(game: import("./game.js").Game) => Hint}
   */
  hint({ position, trail }) {
    const hint = { ...this.bestMoves(position)[0], remaining: this.distance(position), undos: 0, afterUndos: 0 };
    let closest = hint.remaining;
    let earlier = position;
    for (let undos = 1; undos <= trail.length; undos++) {
      const [to, from] = trail[trail.length - undos];
      earlier = after(earlier, { from, to });
      const distance = this.distance(earlier);
      if (distance < closest) [closest, hint.undos, hint.afterUndos] = [distance, undos, distance];
    }
    return hint;
  }
}
