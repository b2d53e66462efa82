// The script of a task's page.

import { listedGames, pagePuzzle } from "../board/page.js";
import { playLesson } from "../modes/lesson.js";
import { startTask } from "../modes/task.js";
import { byId } from "../site/dom.js";
import { reload } from "../sync/owner.js";
import "../modes/offline-links.js";

// A lesson's comments would give a hidden par away.
(pagePuzzle.lesson && pagePuzzle.par ? playLesson : startTask)(pagePuzzle, listedGames());

// The teacher may hide or show par in mid-game. The board then says so, and the rest of the page must follow.
new MutationObserver(() => Number(byId("board").dataset.par ?? 0) !== pagePuzzle.par && reload()).observe(byId("board"), {
  attributeFilter: ["data-par"],
});
