// Keeps the projector's current line and call stack in step with a replay. views/listing.go works them out.
import { all, byId, setAttributes } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{call: string, line: number, caller: number}} Stop */

/** @type {(element: HTMLElement, isCurrent: boolean) => void} */
const mark = (element, isCurrent) => setAttributes(element, { "aria-current": isCurrent ? "step" : "false" });

/** @returns {(step: number) => string} which shows a step, and gives its place in the code in words */
export function followCalls() {
  /** @type {{stops: Stop[], steps: number[]}} */
  const { stops, steps } = JSON.parse(byId("listing").textContent);
  const [lines, rows] = [all("#function li"), all("#call-stack li")];
  return (step) => {
    const current = stops[steps[step]];
    /** @type {Stop[]} */
    const stack = [];
    for (let stop = current; stop; stop = stops[stop.caller]) stack.unshift(stop);
    for (const [i, line] of lines.entries()) mark(line, i + 1 === current.line);
    for (const [i, row] of rows.entries()) {
      const { call, line } = stack[i] ?? current;
      row.hidden = i >= stack.length;
      mark(row, i + 1 === stack.length);
      row.children[0].textContent = call;
      row.children[1].textContent = say("recursion.line", { line });
    }
    return say("recursion.where", { ...current, depth: stack.length });
  };
}
