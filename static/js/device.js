// The games kept on this device. docs/protocol.md describes the stored format.
import { Game } from "./engine.js";

/** @typedef {{name: string, title: string, href: string, rods: number, start: string, par: number, ranks: boolean}} Puzzle */
/**
 * @typedef {object} Saved
 * @property {number} format
 * @property {string} id
 * @property {Puzzle} puzzle
 * @property {string} owner
 * @property {string} log
 * @property {number[]} times of each input, since the first lift
 * @property {number} beganAt the first lift or, until then, when the game was made
 * @property {boolean} [won]
 * @property {boolean} [assisted]
 * @property {string} [replaces] the game that Restart ended to begin this one
 * @property {boolean} [replaced] it is no longer its puzzle's current game
 */

const FORMAT = 1;
const GAME = "hanoi:game:";
const SENT = "hanoi:sent:"; // apart from the game, so that one tab's reply never overwrites another's input
const OWNER = "hanoi:owner";
const MAX_SETTLED = 40;
const MAX_AGE = 3e11; // within the server's ten years, even if the clock jumps from 1970
export const GUEST = "guest";

/** @type {Map<string, string | null>} what storage would not take */
const unkept = new Map();
export const trouble = { storage: false, damaged: false };

/** @type {<T>(use: () => T) => T | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const read = (key) => (unkept.has(key) ? unkept.get(key) : attempt(() => localStorage.getItem(key)));

/** @type {(key: string, value: string | null) => void} */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unkept.delete(key);
  } catch {
    unkept.set(key, value);
  }
  trouble.storage = [...unkept.values()].some((held) => held !== null);
}

let skew = -Infinity;

/** The time, which follows the clock forwards, as after sleep, but never back. */
export function now() {
  skew = Math.max(skew, Date.now() - performance.now());
  return Math.round(performance.now() + skew);
}

/** @param {Saved} saved */
export const lastMs = (saved) => saved.times.at(-1) ?? 0;

/** @param {Saved} saved */
export const age = (saved) => Math.min(Math.max(now() - saved.beganAt, lastMs(saved)), MAX_AGE);

/** @type {(puzzle: Puzzle, owner: string, id?: string) => Saved} */
export function newGame(puzzle, owner, id) {
  // Plain-http hosts have no crypto.randomUUID.
  id ??= Array.from(crypto.getRandomValues(new Uint8Array(26)), (byte) => (byte % 32).toString(32)).join("");
  return { format: FORMAT, id, puzzle, owner, log: "", times: [], beganAt: now() };
}

/** @param {Saved} saved */
export const save = (saved) => write(GAME + saved.id, JSON.stringify(saved));

/** @param {string} id */
export function drop(id) {
  write(GAME + id, null);
  write(SENT + id, null);
}

/**
 * Moves a game that cannot be used out of the way, without destroying it.
 * @param {string} id
 */
export function setAside(id) {
  write(`hanoi:aside:${id}`, read(GAME + id) ?? null);
  drop(id);
}

/** @type {(id: string) => Saved | undefined} */
export function load(id) {
  const text = read(GAME + id);
  if (!text) return undefined;
  /** @type {Saved | undefined} */
  const saved = attempt(() => JSON.parse(text));
  if (saved && saved.format > FORMAT) return undefined; // a newer release's, for it to handle
  if (saved?.id === id && attempt(() => isWhole(saved))) return saved;
  setAside(id);
  trouble.damaged = true;
  return undefined;
}

/** @param {Saved} saved */
const isWhole = ({ puzzle, owner, log, times, beganAt }) =>
  [puzzle.name, puzzle.start, owner, log].every((text) => typeof text === "string") &&
  [puzzle.rods, beganAt, ...times].every(Number.isInteger) &&
  times.length === log.length &&
  new RegExp(`^[1-${puzzle.rods}u]*$`).test(log);

/** Every game, oldest first. */
export function games() {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unkept.keys()]);
  return [...keys]
    .flatMap((key) => (key.startsWith(GAME) && load(key.slice(GAME.length))) || [])
    .sort((a, b) => a.beganAt + lastMs(a) - b.beganAt - lastMs(b));
}

/** @type {(puzzleName: string, owner: string) => Saved | undefined} */
export const current = (puzzleName, owner) =>
  games().findLast((saved) => !saved.replaced && saved.owner === owner && saved.puzzle.name === puzzleName);

/**
 * How many inputs the server has acknowledged, or -1 if it has not heard of the game.
 * @param {string} id
 */
export const sent = (id) => Number(/^\d+$/.exec(read(SENT + id) ?? "") ?? -1);

/** @type {(id: string, length: number) => void} */
export const markSent = (id, length) => write(SENT + id, String(length));

/** @param {Saved} saved */
export const isWaiting = (saved) => sent(saved.id) < saved.log.length && Boolean(saved.log || saved.replaces);

/**
 * The id for a copy of a game. It is derived, so that two tabs make one copy.
 * @param {string} id
 */
export const idAfter = (id) => `${id}_`;

/** @param {Saved} saved */
export const saveAsNew = (saved) => save({ ...saved, id: idAfter(saved.id) });

/**
 * Takes in the server's log of a game, from the board that carries it. Inputs
 * beyond it are kept. If the two disagree the server's stands, and this returns false.
 * @type {(saved: Saved, board: HTMLElement) => boolean}
 */
export function follow(saved, { dataset: { log = "", times = "", age = "0" } }) {
  const theirs = times ? times.split(" ").map(Number) : [];
  // The same moves at other times were made on another device, and must not re-time a win made here.
  const retimed = saved.won && theirs.some((ms, i) => ms !== saved.times[i]);
  const ahead = !retimed && saved.log.startsWith(log);
  const agreed = ahead || (!retimed && log.startsWith(saved.log));
  if (!agreed && saved.won) saveAsNew({ ...saved, replaced: true });
  const ours = ahead ? saved.times.slice(log.length).map((ms) => Math.max(ms, theirs.at(-1) ?? 0)) : [];
  // The server's age arrives late, so the earlier start is the truer one.
  const began = now() - Number(age);
  const beganAt = ahead || (agreed && lastMs(saved)) ? Math.min(saved.beganAt, began) : began;
  const next = { ...saved, log: ahead ? saved.log : log, times: [...theirs, ...ours], beganAt };
  save({ ...next, won: new Game(saved.puzzle, next.log).won });
  markSent(saved.id, log.length);
  return agreed;
}

export const lastOwner = () => read(OWNER) ?? GUEST;

/**
 * Notes who a page says is playing, and clears out what the server already has.
 * @param {string} owner
 */
export function meet(owner) {
  const signedIn = lastOwner() === GUEST && owner !== GUEST;
  write(OWNER, owner);
  let settled = 0;
  for (const saved of games().reverse()) {
    if (signedIn && saved.owner === GUEST && saved.log && !saved.won && !saved.replaced) save({ ...saved, owner });
    else if (!isWaiting(saved) && (saved.replaced || saved.owner !== owner || ++settled > MAX_SETTLED)) drop(saved.id);
  }
}
