// The script of a daily puzzle's page.

import { listedGames, pagePuzzle } from "../board/page.js";
import { addFollower, startPlaying } from "../board/playing.js";
import { followDay } from "../modes/daily.js";

startPlaying(pagePuzzle, listedGames());
addFollower(followDay(pagePuzzle));
