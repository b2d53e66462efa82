// Keeps a page on the game that its player chose or has moved in. Any other board gives way to the current game.
import { now } from "./clock.js";
import * as device from "./device.js";
import { owner } from "./owner.js";
import { addressOf, currentGame, fetchListed, gamesOf, learn } from "./reach.js";
import { tell } from "./status.js";
import { say } from "./words.js";

/** @typedef {device.Saved} Saved */

const query = new URLSearchParams(location.search);
/** The game in the address, which is what keeps the choice through a reload. */
let chosenId = "";
/** A game in the address that this device does not have yet. */
let wantedId = "";
export const ghostId = query.get("ghost");
let fresh = query.has("fresh") || Boolean(ghostId);
let openedAt = now();

/** @param {string} address */
function showAddress(address) {
  const url = new URL(address + location.hash, location.href);
  if (ghostId) url.searchParams.set("ghost", ghostId);
  history.replaceState(null, "", url);
}

/** @param {Saved} saved */
export function choose(saved) {
  if (chosenId !== saved.id) showAddress(addressOf(saved));
  chosenId = saved.id;
}

export const hasChosen = () => Boolean(chosenId);

/**
 * The game that a page opens with.
 * @param {device.Puzzle} puzzle
 * @param {import("./reach.js").Listed[]} [listed] by the server, unless the page is the cached one
 */
export function firstGame(puzzle, listed) {
  const id = query.get("game") ?? "";
  const copies = listed && learn(puzzle, listed);
  if (copies?.size) tell("game", say("link.forked"));
  fresh ||= Boolean(puzzle.startsAfresh);
  const named = device.load(copies?.get(id) ?? id);
  if (named?.owner === owner && named.puzzle.name === puzzle.name && !named.replaced && !(listed && named.shelved)) {
    choose(named);
    return named;
  }
  // A cached page keeps the address of a game that only the server has.
  if (query.has("fresh") || (id && listed)) showAddress(puzzle.href);
  else wantedId = id;
  return currentGame(puzzle, fresh, listed?.[0]);
}

/**
 * The game to give way to after a move in another tab, if any.
 * @param {Saved} shown
 */
export function laterGame(shown) {
  const [latest] = gamesOf(shown.puzzle);
  return !chosenId && latest && device.movedAt(latest) > openedAt && !(fresh && latest.won) ? latest : undefined;
}

/**
 * Catches up with other devices, and returns the game to give way to, if any.
 * @param {device.Puzzle} puzzle
 */
export async function catchUp(puzzle) {
  const listed = await fetchListed(puzzle, chosenId || wantedId, fresh);
  if (!listed) return undefined;
  if (learn(puzzle, listed).size) tell("game", say("link.forked"));
  openedAt = now();
  if (chosenId) return undefined;
  const wanted = listed[0].id === wantedId && device.load(wantedId);
  if (wanted) choose(wanted);
  return wanted || currentGame(puzzle, fresh, listed[0]);
}
