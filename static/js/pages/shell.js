// The script of the page that the service worker shows in place of the server's.
// It fits the blank board to the puzzle in the address.

import { flipped } from "../board/controls.js";
import { addFollower, startPlaying } from "../board/playing.js";
import { followDay } from "../modes/daily.js";
import { startSpeedPlaying } from "../modes/speed.js";
import { startTask } from "../modes/task.js";
import { inThisLanguage } from "../offline/titles.js";
import { all, byId, setText } from "../site/dom.js";
import { link } from "../sync/connection.js";
import * as device from "../sync/device.js";
import { startUploading } from "../sync/outbox.js";
import { GUEST, owner } from "../sync/owner.js";
import "../offline/try-again.js";
import { listUnfinished } from "../offline/unfinished.js";
import { say } from "../site/words.js";
import { hasScore } from "../sync/play-time.js";

/** @type {device.Puzzle[]} */
const ranked = JSON.parse(byId("shell").dataset.levels ?? "");
const path = location.pathname.toLowerCase().replace(/\/$/, "");

/**
 * The first release stored a puzzle with only its name to tell the rest.
 * @type {(puzzle: device.Puzzle) => device.Puzzle}
 */
function described(puzzle) {
  if (puzzle.next) return puzzle;
  const [family, day] = puzzle.name.split("/");
  return family === "daily" ? { ...puzzle, day } : { ...puzzle, untimed: true, showsDistance: true, startsAfresh: true };
}

/** A level or a tower, or a daily, a practice puzzle or a task that was opened before. */
function puzzleHere() {
  if (path === "" || path === "/play" || path === "/offline/shell") return ranked[0];
  const query = new URLSearchParams(location.search);
  const start = query.get("start") || "1".repeat(Math.min(Math.max(Number(query.get("disks") || 3), 0), 99));
  const href = path === "/practice" ? `/practice?rods=${query.get("rods") || 3}&start=${start}` : path;
  const opened = device.games().flatMap((saved) => (saved.owner === owner ? inThisLanguage(described(saved.puzzle)) : []));
  // Only the server knows today's, so the latest one stands in for it. Its title has its date.
  if (href === "/daily") return opened.filter(({ day }) => day).sort((a, b) => b.href.localeCompare(a.href))[0];
  const disks = /^\/play\/tower-(\d+)$/.exec(href)?.[1];
  const tower = ranked.find(({ rods, start }) => rods === 3 && String(start.length) === disks);
  return tower ?? [...ranked, ...opened.reverse()].find((puzzle) => puzzle.href === href);
}

/** @param {device.Puzzle} puzzle */
function fit(puzzle) {
  const disks = puzzle.start.length;
  for (const spare of [...all("#board .rod").slice(puzzle.rods), ...all("#board .disk").slice(disks)]) spare.remove();
  Object.assign(all("#board .stage")[0].dataset, { rods: puzzle.rods, disks });
  byId("board").dataset.par = String(puzzle.par);
  setText("par", puzzle.par);
  setText("rods", puzzle.rods);
  setText("title", puzzle.title);
  document.title = document.title.replace(byId("shell").dataset.title ?? "", () => puzzle.title);
  for (const tab of all("#table .tabs a"))
    tab.setAttribute("aria-current", tab.getAttribute("href") === puzzle.href ? "page" : "false");
  all("#table h1")[0].classList.toggle("unseen", all("#table .tabs [aria-current=page]").length > 0);
  if (puzzle.next) Object.assign(byId("next"), { href: puzzle.next.Href, textContent: puzzle.next.Text });
  if (puzzle.leaderboard) for (const way of all("nav [href^='/leaderboard']")) way.setAttribute("href", puzzle.leaderboard);
  if (puzzle.solution) byId("watch").setAttribute("href", puzzle.solution);
  else byId("watch").remove();
  if (puzzle.ranks) byId("hint").setAttribute("aria-describedby", "hint-warning");
  else byId("hint").removeAttribute("aria-describedby");
  if (puzzle.day) setText("hint-warning", say("shell.dailyHintWarning"));
  else byId("day-result").remove();
  if (puzzle.showsDistance) {
    byId("share-link").setAttribute("value", location.origin + puzzle.href);
    byId("share-practice").id = "share";
  } else byId("share-puzzle").remove();
  if (byId("share")) Object.assign(byId("share").dataset, { share: puzzle.href, text: puzzle.title });
  if (puzzle.untimed) {
    byId("timer-switch").setAttribute("value", "practice-timer");
    byId("timer-switch").dataset.default = "false";
  }
  if (!hasScore(puzzle)) byId("scoring").remove();
  if (!puzzle.speed) byId("speed-switch").remove();
  if (!puzzle.showsDistance) for (const id of ["to-go", "distance-setting"]) byId(id).remove();
  if (puzzle.class) fitToClass(puzzle);
}

/** @param {device.Puzzle} task */
function fitToClass({ par, noHints, noClock, class: address = "" }) {
  Object.assign(all("#table h1 a")[0] ?? all("#table h1")[0].appendChild(document.createElement("a")), {
    href: address,
    textContent: say("task.all"),
  });
  const hidden = [...all("#table .tabs"), noHints && byId("hint"), noClock && byId("timer").closest("div")];
  if (!par) hidden.push(byId("par").closest("div"), ...all(".how-to, .top nav"));
  for (const part of hidden) if (part) part.hidden = true;
}

/** Only the server can change the language. Trying again or giving up must both lead back to the page that asked. */
function keepWayBack() {
  const from = new URL(document.referrer || "/", location.href);
  const isUsable = from.origin === location.origin && !from.pathname.startsWith("/language/");
  const next = isUsable ? from.pathname + from.search : (new URLSearchParams(location.search).get("next") ?? "/");
  history.replaceState(null, "", `?${new URLSearchParams({ next })}`);
  if (isUsable) Object.assign(byId("way-back"), { href: from.href, hidden: false });
}

function apologise() {
  const lines = all("[data-online]").map(({ id, dataset, textContent }) => ({
    id,
    online: dataset.online,
    offline: textContent,
  }));
  if (path === "/me") listUnfinished();
  if (path.startsWith("/language/")) keepWayBack();
  startUploading({
    onReport() {
      for (const { id, online = "", offline } of lines) setText(id, link.offline ? offline : online);
    },
  });
}

const puzzle = puzzleHere();
if (!puzzle) byId("needs-server").prepend(...all("#connection, #reconnect, #type-code, #discard-refused"));
byId(puzzle ? "needs-server" : "shell").remove();
byId(puzzle ? "shell" : "needs-server").hidden = false;
if (owner !== GUEST) Object.assign(byId("who"), { href: "/me", textContent: say("shell.you") });
if (puzzle) {
  fit(puzzle);
  if (puzzle.speed && flipped().has("speed")) startSpeedPlaying(puzzle);
  else {
    for (const id of ["speed", "pace"]) byId(id).remove();
    (puzzle.class ? startTask : startPlaying)(puzzle);
  }
  if (puzzle.day) addFollower(followDay(puzzle));
} else apologise();
