// Who is playing on this device.
import * as device from "./device.js";
import { namesAfter, read, write } from "./storage.js";

export const GUEST = "guest";
export const DAY = "hanoi:day:";
export const OWN = "hanoi:own:";
const OWNER = "hanoi:owner";
const MAX_KEPT = 40; // games that the server has too, for offline reloads

const lastOwner = () => read(OWNER) ?? GUEST;

// A cached page does not know who is playing. The cookie does, even straight after a sign-in or sign-out.
export const owner = document.body.dataset.owner || /hanoi_owner=(\w+)/.exec(document.cookie)?.[1] || lastOwner();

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

export const reload = () => location.replace(location.pathname + location.search);

// A page from before a sign-in or sign-out must not go on as the old player.
const check = () => lastOwner() !== owner && reload();
addEventListener("storage", (event) => event.key === OWNER && check());
addEventListener("pageshow", (event) => event.persisted && check());
write(OWNER, owner);
tidy();
