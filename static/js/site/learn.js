// The list of lessons.
import { notes } from "../sync/notes.js";
import { byId, setText } from "./dom.js";
import { followProgress } from "./lesson-progress.js";
import { say } from "./words.js";

/** @param {HTMLElement[]} left the links of the lessons that are not done */
function paint(left) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.value = bar.max - left.length;
  setText("progress-text", say("progress.tally", { done: bar.value, count: bar.max }));
  const number = Number(left[0]?.dataset.lesson);
  setText("go-on", say(!number ? "progress.finished" : number === 1 ? "progress.start" : "progress.goOn", { number }));
  byId("go-on").setAttribute("href", left[0]?.getAttribute("href") ?? byId("go-on").dataset.finished ?? "");
}

export function showCourse() {
  const markProgress = followProgress(notes);
  paint(markProgress());
  // Back from a lesson, or with one open in another tab.
  for (const change of ["pageshow", "storage"]) addEventListener(change, () => paint(markProgress()));
}
