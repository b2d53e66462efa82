// Who is playing on this device.
import * as device from "./device.js";
import { namesAfter, read, write } from "./storage.js";

export const GUEST = "guest";
export const DAY = "hanoi:day:";
export const OWN = "hanoi:own:";
const OWNER = "hanoi:owner";
const MAX_KEPT = 40; // games that the server has too, for offline reloads

const lastOwner = () => read(OWNER) ?? GUEST;

/** @type {(name: string) => string | undefined} */
const cookie = (name) => new RegExp(`(?:^| )${name}=(\\w+)`).exec(document.cookie)?.[1];

// A cached page does not know who is signed in. The cookie does, even straight after a sign-in or sign-out.
export const signedIn =
  document.body.dataset.owner || cookie(`hanoi_owner${location.port && `_${location.port}`}`) || lastOwner();

/** The server reads this cookie too, so that a reload shows nothing of theirs. */
export const LEAVING = `hanoi_leaving_${signedIn}`;

/** Whether a pupil has pressed "Not you?", and is yet to be signed out. */
export const isLeaving = () => Boolean(cookie(LEAVING));

export const owner = isLeaving() ? GUEST : signedIn;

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

export const reload = () => location.replace(location.pathname + location.search);

// A page from before a sign-in or sign-out must not go on as the old player.
const check = () => ![owner, signedIn].includes(lastOwner()) && reload();
addEventListener("storage", (event) => event.key === OWNER && check());
addEventListener("pageshow", (event) => event.persisted && check());
write(OWNER, signedIn);
if ("newAccount" in document.body.dataset) keepSittings();
tidy();
