// The script of a game page from the server.
import { listedGames, pagePuzzle } from "./page.js";
import { startPlaying } from "./playing.js";

startPlaying(pagePuzzle, listedGames());
