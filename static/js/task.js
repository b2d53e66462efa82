// The script of a task's page.
import { startTask } from "./class-rules.js";
import { playLesson } from "./lesson-game.js";
import { listedGames, pagePuzzle } from "./page.js";
import "./stay.js";

// A lesson's comments would give a hidden par away.
(pagePuzzle.lesson && pagePuzzle.par ? playLesson : startTask)(pagePuzzle, listedGames());
