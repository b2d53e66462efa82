// The script of a level or a tower in the speed mode.
import { listedGames, pagePuzzle } from "./page.js";
import { startSpeedPlaying } from "./speed.js";

startSpeedPlaying(pagePuzzle, listedGames());
