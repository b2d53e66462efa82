// The picker of towers. It adds the stars that the server has not heard of, or that a cached page cannot know.
import { couldRank, Game, stars } from "../engine/game.js";
import * as device from "../sync/device.js";
import { notes, readOwn, writeOwn } from "../sync/notes.js";
import { all, isCached } from "./dom.js";
import { say, starRow } from "./words.js";

export function showStars() {
  /** @type {Record<string, number>} by puzzle */
  const most = (isCached() && readOwn("stars")) || {};
  for (const saved of notes.ownGames().filter(({ won }) => won)) {
    const { moves } = new Game(saved.puzzle, saved.log);
    const { name, par } = saved.puzzle;
    if (par && !saved.assisted && couldRank(moves, device.lastMs(saved)))
      most[name] = Math.max(most[name] ?? 0, stars(moves, par));
  }
  for (const size of all("#towers li")) {
    const { dataset } = size;
    const name = dataset.puzzle ?? "";
    most[name] = Math.max(most[name] ?? 0, Number(dataset.stars));
    dataset.stars = String(most[name]);
    const rating = size.querySelector(".stars");
    rating?.replaceChildren(starRow(most[name]));
    rating?.setAttribute("aria-label", say("game.stars", { count: most[name] }));
  }
  writeOwn("stars", most);
}
