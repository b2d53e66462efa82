// The script of a daily puzzle's page.
import { followDay } from "./day.js";
import { listedGames, pagePuzzle } from "./page.js";
import { startPlaying } from "./playing.js";

startPlaying(pagePuzzle, listedGames(), followDay(pagePuzzle));
