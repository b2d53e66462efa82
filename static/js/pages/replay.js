// The script of a page with a replay on it.
import "./site.js";
import "../replay/player.js";
