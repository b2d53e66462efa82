// The script of a task's page.
import { startTask } from "./class-rules.js";
import { listedGames, pagePuzzle } from "./page.js";
import { teach } from "./teaching.js";

// A lesson's comments would give a hidden par away.
(pagePuzzle.lesson && pagePuzzle.par ? teach : startTask)(pagePuzzle, listedGames());
