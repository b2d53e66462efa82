// What the device notes about whoever is playing. owner.js clears it when someone else does.
import { now } from "./clock.js";
import * as device from "./device.js";
import { DAY, OWN, owner } from "./owner.js";
import { attempt, read, write } from "./storage.js";

/** @type {(key: string) => any} */
export const readJSON = (key) => attempt(() => JSON.parse(read(key) ?? "null")) ?? undefined;

/** @type {(key: string, value: unknown) => void} */
export function writeJSON(key, value) {
  const text = JSON.stringify(value) ?? null;
  if (text !== read(key)) write(key, text);
}

/** @type {(name: string) => any} */
export const readOwn = (name) => readJSON(`${OWN}${owner}:${name}`);

/** @type {(name: string, value: unknown) => void} */
export const writeOwn = (name, value) => writeJSON(`${OWN}${owner}:${name}`, value);

/** @typedef {{hinted?: boolean, fullId?: string, first?: {moves: number, ms: number, id?: string}}} Tries at one daily */

/** @type {(puzzle: device.Puzzle) => Tries} */
const readTries = ({ name }) => readJSON(`${DAY}${owner}:${name}`) ?? {};

/** @type {(puzzle: device.Puzzle, tries: Tries) => void} */
const writeTries = ({ name }, tries) => writeJSON(`${DAY}${owner}:${name}`, tries);

const DAILY_RANKS_FOR = 2 * 86400000;

/**
 * Whether a puzzle is a daily that still ranks, as far as this device knows.
 * @param {device.Puzzle} puzzle
 */
export const isOneAttempt = (puzzle) =>
  puzzle.policy.rewinds && now() < Date.parse(puzzle.day ?? "") + DAILY_RANKS_FOR && !readTries(puzzle).first;

const ownGames = () => device.games().filter((saved) => saved.owner === owner);

/** All of this in one value, for a mode. */
export const notes = {
  readJSON,
  writeJSON,
  readOwn,
  writeOwn,
  readTries,
  writeTries,
  isOneAttempt,
  ownGames,
  owner: () => owner,
};
