// A class's task, which follows its teacher's switches.
import { byId } from "../site/dom.js";
import { holdLinksOffline } from "./offline-links.js";

/** @type {import("../board/modes.js").StartMode} */
export function start({ table, changePuzzle, link, probe }) {
  let known = byId("policy").dataset.puzzle;
  document.addEventListener("htmx:after:swap", () => {
    const { puzzle = "" } = byId("policy").dataset;
    if (puzzle === known) return;
    known = puzzle;
    changePuzzle(JSON.parse(puzzle));
  });
  holdLinksOffline(link, probe);
  byId("table").classList.add("teaching");
  byId("all").setAttribute("href", table.puzzle.class ?? "");
  return {};
}
