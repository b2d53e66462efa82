// The script of a task's page.
import { startTask } from "./class-rules.js";
import { byId } from "./dom.js";
import { playLesson } from "./lesson-game.js";
import { reload } from "./owner.js";
import { listedGames, pagePuzzle } from "./page.js";
import "./stay.js";

// A lesson's comments would give a hidden par away.
(pagePuzzle.lesson && pagePuzzle.par ? playLesson : startTask)(pagePuzzle, listedGames());

// The teacher may hide or show par in mid-game. The board then says so, and the rest of the page must follow.
new MutationObserver(() => Number(byId("board").dataset.par ?? 0) !== pagePuzzle.par && reload()).observe(byId("board"), {
  attributeFilter: ["data-par"],
});
