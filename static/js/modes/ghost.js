// Runs a ghost's bar by the game's own clock, and says who won. views/play/ghost.templ does the same for each page.
import { duration } from "../board/narration.js";
import { byId, isCached, setAttributes, setText } from "../site/dom.js";
import { say, stopwatch } from "../site/words.js";

/** @typedef {{id: string, name: string, own: boolean, moves: number, stride: number, times: number[]}} Ghost */

const KEPT = "hanoi:ghost";
const NAME = "\0"; // stands for the name in a sentence

/** @param {string} name */
const nameElement = (name) => Object.assign(document.createElement("bdi"), { translate: false, textContent: name });

/**
 * The page's ghost, which the device keeps for a reload with no connection.
 * @type {(notes: typeof import("../sync/notes.js").notes, puzzle: string) => Ghost | undefined}
 */
function findGhost({ owner, readJSON, writeJSON }, puzzle) {
  const key = [owner(), puzzle, new URLSearchParams(location.search).get("ghost")].join(" ");
  const kept = readJSON(KEPT)?.[key];
  if (isCached()) {
    setText("no-ghost", kept ? "" : say("race.notHere"));
    byId("no-ghost").hidden = Boolean(kept);
    return kept;
  }
  const ghost = JSON.parse(byId("ghost")?.dataset.ghost ?? "null");
  if (ghost || kept) writeJSON(KEPT, ghost ? { [key]: ghost } : undefined);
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

/** @type {import("../board/modes.js").StartMode} */
export function start({ table, notes, elapsed }) {
  const ghost = findGhost(notes, table.puzzle.name);
  if (!ghost) return {};
  const { name, own, moves, stride, times } = ghost;
  const finish = times[times.length - 1];
  byId("ghost-name").replaceChildren(name ? nameElement(name) : say(own ? "race.ownGhost" : "race.guestGhost"));
  byId("ghost").hidden = false;
  let wasRunning = false;

  function tick() {
    const [{ started, won }, ms] = [table.game, elapsed()];
    const made = started ? Math.min(times.filter((time) => time <= ms).length * stride, moves) : 0;
    const key = !started ? "race.ready" : made < moves ? "race.running" : won ? "race.finished" : "race.ahead";
    setAttributes(byId("ghost"), { "data-moves": made, "data-started": started });
    setAttributes(byId("ghost-bar"), { max: moves, value: made });
    setText("ghost-progress", say(key, { made, count: moves, time: stopwatch(finish) }));
    if (wasRunning && key === "race.ahead") setText("ghost-news", say("race.hasFinished"));
    if (!started) setText("ghost-news", "");
    wasRunning = key === "race.running";
  }

  setInterval(() => table.game && tick(), 50);

  return {
    follow(event) {
      tick();
      if (!table.game.won) return;
      raceOnAfterSignIn();
      showVerdict(verdict(name, Math.floor(finish / 10) - Math.floor(elapsed() / 10)), name);
      if (event) setText("ghost-news", byId("race").textContent);
    },
  };
}
