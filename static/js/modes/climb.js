// A step of the Climb. The device shows a win or a miss at once, and the server then says how the run stands.
import { Game, UNDO } from "../engine/game.js";
import { firstMiss } from "../engine/miss.js";
import { byId, isCached, setAttributes, setText } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";
import { holdUntilSaved } from "./climb-form.js";

/** @typedef {Parameters<import("../board/modes.js").StartMode>[0]} Tools */
/** @typedef {import("../engine/miss.js").Miss} Miss */
/** @typedef {{run: string, solved: number, misses: number, over: boolean, outcome: string, idea: string}} Step as the server last told it */

/** @type {(tools: Tools) => Step} */
function readStep({ table: { puzzle }, notes }) {
  const step = JSON.parse(byId("step").dataset.state ?? "");
  if (step.run) notes.writeOwn("climb", { ...step, name: puzzle.name });
  const kept = notes.readOwn("climb");
  return kept?.name === puzzle.name ? kept : { ...step, run: step.run || puzzle.name.split("/")[1] };
}

/** @type {(tools: Tools, step: Step) => void} */
function fillOfflinePage({ table, notes }, { run }) {
  byId("climb").setAttribute("hx-get", `/climb?${new URLSearchParams({ step: table.puzzle.name })}`);
  byId("give-up").setAttribute("href", `/climb/${run}`);
  const { owner, run: field } = /** @type {HTMLFormElement} */ (byId("climb-on"));
  [owner.value, field.value] = [notes.owner(), run];
}

/** @param {Tools} tools */
function forgetEarlierSteps({ table: { puzzle }, notes, isWaiting, drop }) {
  for (const saved of notes.ownGames()) {
    if (saved.puzzle.href === puzzle.href && saved.puzzle.name !== puzzle.name && !isWaiting(saved)) drop(saved.id);
  }
}

/** @type {(step: Step, here: string, miss?: Miss) => string} */
function verdict({ outcome }, here, miss) {
  if (outcome && outcome !== here) return say(`climb.elsewhere.${outcome}`);
  return miss ? say("climb.missed", miss.made) : here && say("climb.solved");
}

/** @type {(step: Step, here: string, note: string) => void} with what the board's own line comes to, and the word on that */
function paintRun({ solved, misses, over, outcome, idea }, here, note) {
  const unsent = outcome || over ? "" : here;
  const counts = { solved: solved + Number(unsent === "solved"), misses: misses + Number(unsent === "missed") };
  for (const [name, count] of Object.entries(counts)) {
    setText(name, count);
    setAttributes(byId("climb"), { [`data-${name}`]: count });
  }
  setText("climb-note", note || idea);
  setAttributes(byId("climb-note"), { hidden: !note && !idea, "data-outcome": outcome || unsent });
  setText("next", say(over ? "climb.again" : "climb.next"));
  setAttributes(byId("next"), { hidden: !note, class: over ? "button" : "button primary" });
  setAttributes(byId("run"), { disabled: over });
  byId("see-run").hidden = !over;
  byId("give-up").hidden = over;
}

/** @type {import("../board/modes.js").StartMode} */
export async function start(tools) {
  const { table, paint, speak, isWaiting, loadHtmx } = tools;
  const solver = await tools.newSolver(table.puzzle);
  let step = readStep(tools);
  let note = "";
  if (isCached()) fillOfflinePage(tools, step);
  else forgetEarlierSteps(tools);
  holdUntilSaved(/** @type {HTMLFormElement} */ (byId("climb-on")), tools);

  /** @param {Miss} miss */
  function takeBack({ inputs, better, remaining }) {
    table.game = new Game(table.puzzle, table.saved.log.slice(0, inputs) + UNDO);
    table.advice = { ...better, remaining, text: say("hint.better", better) };
    paint();
  }

  function show() {
    const miss = firstMiss(solver, table.puzzle, table.saved.log);
    if (miss) takeBack(miss);
    const here = miss ? "missed" : table.game.won ? "solved" : "";
    note = paragraph(verdict(step, here, miss), step.over && say("climb.over"));
    paintRun(step, here, note);
  }

  const renew = async () => (await loadHtmx()) && byId("climb").dispatchEvent(new Event("renew"));
  document.addEventListener("visibilitychange", () => document.hidden || renew());
  document.addEventListener("htmx:after:swap", () => {
    const [was, told] = [step, note];
    step = readStep(tools);
    show();
    if (note !== told && JSON.stringify(was) !== JSON.stringify(step)) setText("follow-up", note.replace(told, "").trim());
    if (step.over && !was.over && document.activeElement === byId("next")) byId("see-run").focus();
  });

  return {
    halt: () => note && paragraph(note, table.advice?.text ?? ""),
    follow(event) {
      show();
      if (event && note) {
        const counter = table.advice ? "misses" : "solved";
        const tally = say(`climb.${counter}SoFar`, { [counter]: Number(byId(counter).textContent) });
        speak(paragraph(note, table.advice?.text ?? "", tally));
        byId("next").focus({ preventScroll: true });
      }
      // The server ends a game whose step another device has decided.
      if ((note || table.saved.shelved) && !step.outcome && !step.over && !isWaiting(table.saved)) renew();
    },
    takeKey(key) {
      if (key === "n" && note && !step.over) byId("next").click();
      return key === "n";
    },
  };
}
