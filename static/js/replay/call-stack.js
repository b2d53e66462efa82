// Keeps the projector's lines, call stack and marks on the board in step with a replay. game/trace.go works them out.
import { all, byId, setAttributes } from "../site/dom.js";
import { paragraph, say } from "../site/words.js";

/** @typedef {{call: string, line: number, caller: number, scope: number}} Stop */

/** @type {(element: HTMLElement, isCurrent: boolean, isWaiting: boolean) => void} */
const mark = (element, isCurrent, isWaiting) =>
  setAttributes(element, { "aria-current": isCurrent ? "step" : "false", "data-waiting": isWaiting });

/** @type {(call: string) => string[]} a piece for each argument, of which a list is one */
const columns = (call) => call.match(/\[.*|\S+ ?/g) ?? [];

/**
 * Names a call's arguments, for a listener who cannot see the heads of the columns.
 * @param {string} call
 */
function withNames(call) {
  const [, ...names] = byId("parameters").textContent.match(/\w+/g) ?? [];
  return call.replace(/\[.*]|\d+/g, (value) => `${names.shift()}=${value}`);
}

/** @returns {(step: number) => string} which shows a step, and gives its place in the code in words */
export function followCalls() {
  /** @type {{stops: Stop[], steps: number[], scopes: Record<string, string>[]}} */
  const { stops, steps, scopes } = JSON.parse(byId("listing").textContent);
  const [lines, rows] = [all("#function li"), all("#call-stack li")];
  return (step) => {
    const current = stops[steps[step]];
    const returned = step === steps.length - 1;
    const waiting = returned ? undefined : stops[current.caller];
    /** @type {Stop[]} */
    const stack = [];
    for (let stop = current; stop; stop = stops[stop.caller]) stack.unshift(stop);
    for (const [i, line] of lines.entries()) mark(line, i + 1 === current.line, i + 1 === waiting?.line);
    for (const [i, row] of rows.entries()) {
      const stop = stack[i] ?? current;
      const [code, progress] = row.children;
      row.hidden = i >= stack.length;
      mark(row, i + 1 === stack.length, stop === waiting);
      for (const [column, text] of columns(stop.call).entries()) code.children[column].textContent = text;
      progress.textContent = returned ? say("recursion.returned") : say("recursion.line", { line: stop.line });
    }
    byId("projector").toggleAttribute("data-returned", returned);
    Object.assign(byId("projector").dataset, scopes[current.scope]);
    return paragraph(
      say("recursion.where", { line: current.line, call: withNames(current.call), depth: stack.length }),
      waiting ? say("recursion.calledFrom", { line: waiting.line }) : returned && say("recursion.allReturned"),
    );
  };
}
