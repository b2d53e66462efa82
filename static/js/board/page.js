// What a game page from the server came with.
import { byId } from "../site/dom.js";

/** @type {import("../sync/device.js").Puzzle} */
export const pagePuzzle = JSON.parse(byId("table").dataset.puzzle ?? "");

/** @returns {import("../sync/current-game.js").Listed[]} the game on the board, then the one offered */
export function listedGames() {
  const [shown, ...offered] = JSON.parse(byId("other-games").dataset.games ?? "");
  const { log, times } = byId("board").dataset;
  return [{ ...shown, log, times }, ...offered];
}
