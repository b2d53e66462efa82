// Reads the move field, as internal/play/typed.go does without JavaScript.
import { asciiDigit } from "./digits.js";

/** @typedef {{command?: string, move?: [number, number], mistake?: string, values?: Record<string, number>}} Typed */

// ー is what the hyphen key types on a Japanese keyboard.
const SEPARATORS = /(?:ー|[^\p{L}\p{Nd}])+/gu;
const NUMBERS = ["one", "two", "three", "four", "five"]; // as dictation writes them

/** @type {(typed: string, rods: number) => Typed} */
export function parseTyped(typed, rods) {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(new RegExp(NUMBERS.join("|"), "g"), (word) => String(NUMBERS.indexOf(word) + 1))
    .replace(SEPARATORS, " ")
    .trim()
    .replace("read board", "board");
  const command = ["undo", "board", "time", "hint", "restart"].find(
    (word) => text === word || (text === word[0] && word !== "restart"),
  );
  if (command) return { command };
  const named = text.replace(/move|from|onto|rod|peg|and|to| /g, "");
  if (!/^[0-9a-e]{2}$/.test(named)) return { mistake: "typed.unclear" };
  const [from, to] = [...named].map((name) => "abcde".indexOf(name) + 1 || Number(name));
  const missing = [from, to].find((rod) => rod < 1 || rod > rods);
  if (missing !== undefined) return { mistake: "typed.outOfRange", values: { rod: missing, rods } };
  return from === to ? { mistake: "typed.sameRod" } : { move: [from, to] };
}
