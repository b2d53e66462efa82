// The script of a daily puzzle's page.
import { followDay } from "./day.js";
import { listedGames, pagePuzzle } from "./page.js";
import { addFollower, startPlaying } from "./playing.js";

startPlaying(pagePuzzle, listedGames());
addFollower(followDay(pagePuzzle));
