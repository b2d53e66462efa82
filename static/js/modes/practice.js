// Practice's moves to go, and its link to a solution from the position on show.
import { byId, isCached, isOn, setAttributes, setText } from "../site/dom.js";
import { say } from "../site/words.js";

/** @type {import("../board/modes.js").StartMode} */
export function start({ table, newSolver }) {
  setAttributes(byId("timer-switch"), { value: "practice-timer", "data-default": "false" });
  if (isCached()) byId("share-link").setAttribute("value", location.origin + table.puzzle.href);

  /** @param {boolean} isNews */
  async function paintDistance(isNews) {
    setText("distance", byId("board").dataset.distance ?? "…");
    const distance = (await newSolver(table.puzzle)).distance(table.game.position);
    setAttributes(byId("board"), { "data-distance": distance });
    setText("distance", distance);
    if (isNews && distance) setText("follow-up", say("hint.distance", { count: distance }));
  }

  return {
    follow(event) {
      const { rods, position, won } = table.game;
      byId("watch-from-here")?.setAttribute("href", `/watch?rods=${rods}&start=${won ? table.puzzle.start : position}`);
      byId("to-go").hidden = !isOn("distance-switch");
      if (isOn("distance-switch")) paintDistance(event?.effect === "moved" || event?.effect === "undone");
    },
  };
}
