// The script of the page that the service worker shows in place of the server's.
// It fits the blank board to the puzzle in the address.
import * as device from "./device.js";
import { all, byId, setText } from "./dom.js";
import { link, owner, page, start } from "./outbox.js";
import { offerShare } from "./share.js";
import { sit } from "./table.js";
import { say } from "./words.js";

/** @type {device.Puzzle[]} */
const levels = JSON.parse(byId("shell").dataset.levels ?? "");

/** A level, or a daily or practice puzzle that was opened before. */
function puzzleHere() {
  const path = location.pathname.toLowerCase().replace(/\/$/, "");
  if (path === "" || path === "/play") return levels[0];
  const query = new URLSearchParams(location.search);
  const start = query.get("start") || "1".repeat(Math.min(Math.max(Number(query.get("disks") || 3), 0), 99));
  const href = path === "/practice" ? `/practice?rods=${query.get("rods") || 3}&start=${start}` : path;
  const opened = device.games().flatMap((saved) => (saved.owner === owner ? saved.puzzle : []));
  if (href === "/daily") {
    // Only the server knows today's, so the latest one stands in for it. Its title has its date.
    return opened.filter(({ name }) => name.startsWith("daily/")).sort((a, b) => b.name.localeCompare(a.name))[0];
  }
  return [...levels, ...opened].find((puzzle) => puzzle.href === href);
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
  document.title = `${puzzle.title} · Tower of Hanoi`;
  for (const tab of all("#table .tabs a")) {
    tab.setAttribute("aria-current", tab.getAttribute("href") === puzzle.href ? "page" : "false");
  }
  const level = levels.indexOf(puzzle);
  all("#table h1")[0].classList.toggle("unseen", level >= 0);
  const next = level >= 0 && levels[level + 1];
  if (next) Object.assign(byId("next"), { href: next.href, textContent: `Try ${next.title}` });
  if (level >= 0) all(".top [href^='/leaderboard']")[0].setAttribute("href", `/leaderboard/${puzzle.name}`);
  const [kind, date] = puzzle.name.split("/");
  if (kind === "daily") {
    byId("watch").remove();
    Object.assign(byId("next"), { href: "#share-line", textContent: "Share" });
    setText("hint-warning", say("board.dailyHintWarning"));
    offerShare(date);
  } else {
    byId("watch").setAttribute("href", `/watch?rods=${puzzle.rods}&start=${puzzle.start}`);
    byId("share").remove();
  }
  if (kind === "practice") {
    byId("timer-switch").setAttribute("value", "practice-timer");
    byId("timer-switch").dataset.default = "false";
  } else {
    byId("to-go").remove();
    byId("distance-setting").remove();
  }
}

const puzzle = puzzleHere();
if (!puzzle) byId("needs-server").before(byId("connection"), byId("reconnect"));
byId(puzzle ? "needs-server" : "shell").remove();
byId(puzzle ? "shell" : "needs-server").hidden = false;
if (puzzle) {
  fit(puzzle);
  const saved = device.current(puzzle.name, owner) ?? device.newGame(puzzle, owner);
  device.save(saved);
  sit(saved);
} else {
  const lines = all("[data-online]").map(({ id, dataset, textContent }) => ({
    id,
    online: dataset.online,
    offline: textContent,
  }));
  page.reported = () => {
    for (const { id, online = "", offline } of lines) setText(id, link.offline ? offline : online);
  };
  start();
}
