// The script of a level or a tower in the speed mode.
import { listedGames, pagePuzzle } from "../board/page.js";
import { startSpeedPlaying } from "../modes/speed.js";

startSpeedPlaying(pagePuzzle, listedGames());
