// Steps, scrubs and plays a review or a solution.
import { readPosition } from "../board/narration.js";
import { place } from "../board/stage.js";
import { all, announce, byId, setText } from "../site/dom.js";
import { say } from "../site/words.js";
import { followCalls } from "./call-stack.js";
import { listenToClicker } from "./clicker.js";
import { readFrames } from "./frames.js";
import { offerFullScreen } from "./full-screen.js";
import { followOnMap } from "./map.js";
import { keepInAddress } from "./step-address.js";

const frames = readFrames(byId("replay"));
const last = frames.length - 1;
const slider = /** @type {HTMLInputElement} */ (byId("step"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const [stage] = all("#board .stage");
const calls = all("#recursion li");
const showOnMap = byId("map") && followOnMap(frames.map(({ position }) => position));
const showCalls = byId("listing") && followCalls();
let step = Number(slider.value);
let timer = 0;
let whereInCode = "";

/** @param {number} to */
function show(to) {
  const before = step;
  step = Math.min(Math.max(to, 0), last);
  if (step !== before && byId("other-view")) keepInAddress(step);
  const { position, caption } = frames[step];
  place(position, 0);
  byId("board").dataset.position = position;
  stage.setAttribute("aria-label", readPosition(position, Number(stage.dataset.rods)));
  setText("caption", caption);
  slider.value = String(step);
  slider.setAttribute("aria-valuetext", caption);
  calls.forEach(markCall);
  showOnMap?.(step);
  whereInCode = showCalls?.(step) ?? "";
}

const announceStep = () => announce(`${frames[step].caption} ${whereInCode}`.trim());

/** @param {HTMLElement} call */
function markCall(call) {
  const { dataset } = call;
  const state = step > Number(dataset.last) || step === last ? "done" : step < Number(dataset.first) ? "waiting" : "running";
  if (dataset.state === state) return;
  dataset.state = state;
  call.setAttribute("aria-current", state === "running" ? "step" : "false");
  call.querySelector("b")?.toggleAttribute("hidden", state !== "done");
}

/** @param {boolean} playing */
function showPlaying(playing) {
  setText("autoplay", say(playing ? "step.pause" : "step.play"));
  byId("autoplay").toggleAttribute("data-playing", playing);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  showPlaying(false);
}

/** @param {number} [from] when the step on show was due, so that late timers do not add up */
function playOn(from = performance.now()) {
  clearTimeout(timer);
  if (step === last) {
    pause();
    announceStep();
    return;
  }
  const due = from + (frames[step + 1].ms - frames[step].ms) / Number(speed.value);
  timer = setTimeout(
    () => {
      show(step + 1);
      playOn(Math.max(due, performance.now() - 100));
    },
    Math.min(due - performance.now(), 2 ** 30),
  );
  showPlaying(true);
}

/** @param {number} to */
function goTo(to) {
  pause();
  show(to);
  announceStep();
}

/** @param {string} button its id */
const press = (button) => goTo({ reset: 0, back: step - 1, forward: step + 1, end: last }[button] ?? step);

byId("show").hidden = true;
byId("autoplay").hidden = byId("pace").hidden = false;
show(step);

slider.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.submitter?.id ?? "");
});
listenToClicker(press);
if (byId("projector")) offerFullScreen();
slider.addEventListener("input", () => {
  pause();
  show(Number(slider.value));
});
speed.addEventListener("change", () => timer && playOn());
byId("autoplay").addEventListener("click", () => {
  if (timer) return goTo(step);
  if (step === last) show(0);
  return playOn();
});
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-step]");
  if (!link) return;
  event.preventDefault();
  goTo(Number(link.getAttribute("data-step")));
  slider.focus({ preventScroll: true });
  byId("replay").scrollIntoView();
});
addEventListener("pagehide", pause);
