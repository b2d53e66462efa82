// The script of a game page from the server. It weighs the page's game against the device's.
import { clearResult } from "./board.js";
import * as device from "./device.js";
import { byId } from "./dom.js";
import { DIVERGED, owner, tell } from "./outbox.js";
import { sit } from "./table.js";

const { dataset } = byId("table");
const board = byId("board");
/** @type {device.Puzzle} */
const puzzle = JSON.parse(dataset.puzzle ?? "");
const id = /** @type {HTMLInputElement} */ (document.querySelector("[name=game]")).value;
const onServer = "stored" in dataset;
const local = device.current(puzzle.name, owner);

if (local && local.id !== id && (device.isWaiting(local) || (!onServer && !local.won))) {
  // Unsent inputs beat the page's game. So does a game that the server has lost, with the cookie.
  if (!onServer) device.markSent(local.id, -1);
  device.save({ ...local, puzzle });
  clearResult();
  sit({ ...local, puzzle });
} else {
  if (local && local.id !== id) device.drop(local.id);
  const known = device.load(id) ?? device.newGame(puzzle, owner, id);
  const saved = { ...known, puzzle, owner, replaced: false, assisted: "assisted" in board.dataset };
  if (!onServer) device.save(saved);
  else if (!device.follow(saved, board)) tell(DIVERGED);
  sit(device.load(id) ?? saved);
}
