// Answers a guess at the next par, under the same names as in internal/puzzle/lessons_predict.go.
import { asciiDigit } from "./digits.js";

/** @typedef {{disks: number, reply?: import("./lesson-comment.js").Phrase}} Prediction disks is 0 after the last question */

const LEGEND_DISKS = 64;
const QUESTIONS = [5, 6, 7, LEGEND_DISKS];

/** @param {number} disks */
const towerPar = (disks) => 2n ** BigInt(disks) - 1n;

/**
 * Takes a number among other words, or a sum, with or without its result.
 * @param {string} typed
 */
function readGuess(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[=? ]+$/, "");
  let sum = 0n;
  for (const term of text.slice(text.lastIndexOf("=") + 1).split("+")) {
    const found = /^\D*(\d+(?:[,.' ]\d{3})*)\D*$/.exec(term);
    if (!found) return undefined;
    sum += BigInt(found[1].replace(/\D/g, ""));
  }
  return sum;
}

/**
 * A wrong guess gets help and the same question again.
 * @type {(guess: {disks: number, typed: string, giveUp: boolean}) => Prediction}
 */
export function predict({ disks, typed, giveUp }) {
  if (!QUESTIONS.includes(disks)) return { disks: QUESTIONS[0] };
  const guess = readGuess(typed);
  const par = towerPar(disks);
  if (disks === LEGEND_DISKS) {
    if (giveUp || !typed.trim()) return { disks: 0, reply: ["predict.legendTold", {}] };
    return { disks: 0, reply: [guess === par ? "predict.legendRight" : "predict.legendGuessed", {}] };
  }
  const next = QUESTIONS[QUESTIONS.indexOf(disks) + 1];
  /** @type {(asked: number, key: string) => Prediction} */
  const reply = (asked, key) => ({
    disks: asked,
    reply: [key, { par: Number(par), smaller: Number(towerPar(disks - 1)), next }],
  });
  if (giveUp) return reply(next, "predict.told");
  if (guess === undefined) return reply(disks, "predict.notANumber");
  if (guess === par) return reply(next, "predict.right");
  if (guess === par - 1n) return reply(disks, "predict.oneShort");
  return reply(disks, guess < par ? "predict.tooFew" : "predict.tooMany");
}
