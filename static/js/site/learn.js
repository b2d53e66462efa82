// The script of the list of lessons.
import { byId, setText } from "./dom.js";
import { markProgress } from "./lesson-progress.js";
import "../pages/site.js";
import { say } from "./words.js";

function paint() {
  const left = markProgress();
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.value = bar.max - left.length;
  setText("progress-text", say("progress.tally", { done: bar.value, count: bar.max }));
  const number = Number(left[0]?.dataset.lesson);
  setText("go-on", say(!number ? "progress.finished" : number === 1 ? "progress.start" : "progress.goOn", { number }));
  byId("go-on").setAttribute("href", left[0]?.getAttribute("href") ?? byId("go-on").dataset.finished ?? "");
}

paint();
// Back from a lesson, or with one open in another tab.
for (const change of ["pageshow", "storage"]) addEventListener(change, paint);
