// Whose games this device is playing.
import * as device from "./device.js";
import { namesAfter, read, write } from "./storage.js";

export const GUEST = "guest";
export const DAY = "hanoi:day:";
export const OWN = "hanoi:own:";

const MAX_KEPT = 40; // games that the server has too, for offline reloads

export let owner = GUEST;

/** @type {(tag: string, isNewAccount?: boolean) => void} */
export function playAs(tag, isNewAccount) {
  owner = tag;
  if (isNewAccount) keepSittings();
  tidy();
}

/** Clears out what the server already has, above all of whoever was playing before. */
function tidy() {
  const puzzles = new Set();
  let kept = 0;
  for (const saved of device.games().reverse()) {
    if (!device.isWaiting(saved) && (saved.replaced || saved.owner !== owner || ++kept > MAX_KEPT)) device.drop(saved.id);
    else if (saved.owner === owner) puzzles.add(`${owner}:${saved.puzzle.name}`);
  }
  for (const name of namesAfter(DAY)) if (!puzzles.has(name)) write(DAY + name, null);
  for (const name of namesAfter(OWN)) if (!name.startsWith(`${owner}:`)) write(OWN + name, null);
}

/** A sign-up goes on with the speed mode's times of the guest who made it. */
function keepSittings() {
  const [guests, own] = [GUEST, owner].map((tag) => `${OWN}${tag}:sitting:`);
  for (const puzzle of namesAfter(guests)) write(own + puzzle, read(guests + puzzle) ?? null);
}
