// Runs a ghost's bar by the game's own clock, and says who won. views/ghost.templ does the same for each page.
import { ghostId } from "../board/chosen-game.js";
import { duration } from "../board/narration.js";
import { addFollower } from "../board/playing.js";
import { byId, setAttributes, setText } from "../site/dom.js";
import { stopwatch } from "../site/stopwatch.js";
import { say } from "../site/words.js";
import * as device from "../sync/device.js";
import { owner } from "../sync/owner.js";
import { attempt, read, write } from "../sync/storage.js";

/** @typedef {{id: string, name: string, own: boolean, moves: number, stride: number, times: number[]}} Ghost */

const KEPT = "hanoi:ghost";
const NAME = "\0"; // stands for the name in a sentence

/** @param {string} name */
const nameElement = (name) => Object.assign(document.createElement("bdi"), { translate: false, textContent: name });

/**
 * The page's ghost, which the device keeps for a reload with no connection.
 * @type {(puzzle: string) => Ghost | undefined}
 */
function findGhost(puzzle) {
  const key = [owner, puzzle, ghostId].join(" ");
  const kept = attempt(() => JSON.parse(read(KEPT) ?? ""))?.[key];
  if (document.body.hasAttribute("data-cached")) {
    setText("no-ghost", kept ? "" : say("race.notHere"));
    byId("no-ghost")?.toggleAttribute("hidden", Boolean(kept));
    return kept;
  }
  const ghost = JSON.parse(byId("ghost")?.dataset.ghost ?? "null");
  if (ghost || kept) write(KEPT, ghost && JSON.stringify({ [key]: ghost }));
  return ghost;
}

/** @type {(name: string, lead: number) => string} by the player's lead, in hundredths */
function verdict(name, lead) {
  if (!lead) return say("race.tie");
  const by = Math.abs(lead);
  const margin = by % 100 && by < 6000 ? say("race.seconds", { seconds: by / 100 }) : duration(by * 10);
  if (name) return say(lead > 0 ? "race.beat" : "race.lost", { name: NAME, margin });
  return say(lead > 0 ? "race.beatGhost" : "race.lostToGhost", { margin });
}

/** @type {(sentence: string, name: string) => void} */
function showVerdict(sentence, name) {
  if (!byId("race")) byId("tally").before(Object.assign(document.createElement("p"), { id: "race" }));
  byId("race").replaceChildren(...sentence.split(NAME).flatMap((text, i) => (i ? [nameElement(name), text] : text)));
}

/** The server's result knows of no race, so its link to sign in would lead back without the ghost. */
function raceOnAfterSignIn() {
  const link = /** @type {HTMLAnchorElement | null} */ (byId("post-score"));
  if (!link) return;
  const address = new URL(link.href);
  address.searchParams.set("next", location.pathname + location.search);
  link.href = address.href;
}

/** @type {(ghost: Ghost) => import("../board/playing.js").Follower} */
function race({ name, own, moves, stride, times }) {
  const finish = times[times.length - 1];
  byId("ghost-name").replaceChildren(name ? nameElement(name) : say(own ? "race.ownGhost" : "race.guestGhost"));
  byId("ghost").hidden = false;
  let tick = () => {};
  let repaint = () => {};
  let wasRunning = false;
  setInterval(() => tick(), 50);
  document.addEventListener("htmx:after:swap", () => repaint()); // the server's board knows of no race

  return (saved, game, event) => {
    tick = () => {
      const ms = game.won ? device.lastMs(saved) : device.age(saved);
      const made = game.started ? Math.min(times.filter((time) => time <= ms).length * stride, moves) : 0;
      const key = !game.started ? "race.ready" : made < moves ? "race.running" : game.won ? "race.finished" : "race.ahead";
      setAttributes(byId("ghost"), { "data-moves": made, "data-started": game.started });
      setAttributes(byId("ghost-bar"), { max: moves, value: made });
      setText("ghost-progress", say(key, { made, count: moves, time: stopwatch(finish) }));
      if (wasRunning && key === "race.ahead") setText("ghost-news", say("race.hasFinished"));
      if (!game.started) setText("ghost-news", "");
      wasRunning = key === "race.running";
    };
    repaint = () => {
      if (!game.won) return byId("race")?.remove();
      raceOnAfterSignIn();
      showVerdict(verdict(name, Math.floor(finish / 10) - Math.floor(device.lastMs(saved) / 10)), name);
    };
    tick();
    repaint();
    if (event && game.won) setText("ghost-news", byId("race").textContent);
  };
}

/** @param {device.Puzzle} puzzle */
export function startRace({ name }) {
  const ghost = findGhost(name);
  if (ghost) addFollower(race(ghost));
}
