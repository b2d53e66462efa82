// What the page says about a game. The sentences have twins in views/words.go.
import { score, stack, stars, top } from "./engine.js";

/** @typedef {import("./engine.js").Game} Game */

/** @param {number} n */
export const thousands = (n) => n.toLocaleString("en");

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${thousands(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {number} n */
export const starRow = (n) => "★".repeat(n).padEnd(3, "☆");

/** @param {number} ms */
export function clock(ms) {
  const s = Math.floor(ms / 1000);
  const parts = s < 3600 ? [s / 60, s % 60] : [s / 3600, (s / 60) % 60, s % 60];
  return parts.map((n, i) => String(Math.floor(n)).padStart(i ? 2 : 1, "0")).join(":");
}

/** @param {number} ms */
export function spokenTime(ms) {
  const s = Math.floor(ms / 1000);
  return (s < 60 ? "" : `${count(Math.floor(s / 60), "minute")} `) + count(s % 60, "second");
}

/** @param {import("./engine.js").GameEvent} event */
export const describe = ({ effect, disk, from, to, onto }) =>
  ({
    lifted: `Lifted disk ${disk}.`,
    emptyRod: `Rod ${from} is empty.`,
    putBack: `Disk ${disk} put back.`,
    moved: `Disk ${disk} to rod ${to}.`,
    refused: `Disk ${disk} can’t go on smaller disk ${onto}.`,
    undone: `Undone: disk ${disk} back to rod ${to}.`,
    nothingToUndo: "Nothing to undo.",
    ignored: "Solved. Restart to play again.",
  })[effect];

/** @type {(position: string, rod: number, rods: number) => string} */
export function rodName(position, rod, rods) {
  const disks = stack(position, rod);
  const content = disks.length ? `disk${disks.length > 1 ? "s" : ""} ${disks.join(", ")}` : "empty";
  return `Rod ${rod}${rod === rods ? ", goal" : ""}: ${content}`;
}

/** @type {(position: string, rods: number) => string} */
export const readPosition = (position, rods) =>
  Array.from({ length: rods }, (_, i) => `${rodName(position, i + 1, rods)}.`).join(" ");

/** @type {(game: Game, par: number) => string} */
export function readOut({ position, rods, held, moves }, par) {
  const hand = held ? ` Holding disk ${top(position, held)}.` : "";
  return `${readPosition(position, rods)}${hand} ${count(moves, "move")}, par ${par}.`;
}

/** @type {(moves: number, par: number, ms: number) => string} */
export const victory = (moves, par, ms) =>
  `Solved in ${count(moves, "move")}, par ${par}. Time ${spokenTime(ms)}. ${count(stars(moves, par), "star")}. Score ${thousands(score(moves, par, ms))}.`;
