// The script of a game page from the server.
import { listedGames, pagePuzzle } from "../board/page.js";
import { startPlaying } from "../board/playing.js";

startPlaying(pagePuzzle, listedGames());
