// Reads the move field, as internal/play/typed.go does without JavaScript, and under the same names.
import { asciiDigit } from "./digits.js";

/**
 * @typedef {object} Vocabulary one language's words, from internal/words/vocabulary.go
 * @property {Record<string, string>} commands
 * @property {Record<string, string>} words
 * @property {{text: string, blanks: string[]}[]} sentences
 */
/** @typedef {{command?: string, move?: [number, number], mistake?: string, values?: Record<string, number>}} Typed */
/** @typedef {Record<string, number>} NamedNumbers by what they stand for: disk, from and to */
/** @typedef {{meaning: string, number?: number}} Token */

const MAX_TYPED = 2000; // bytes
const DIGIT_RUNS = /\d{1,6}/g;
// People leave these out: accents, Arabic's vowel signs, hamza and stretching, and Devanagari's nukta.
const OPTIONAL_MARKS = /[\u0300-\u036f\u064b-\u065f]|\u0640|\u093c/g;
// ー is what the hyphen key types on a Japanese keyboard.
const SEPARATORS = /(?:ー|[^\p{L}\p{M}\p{Nd}])+/gu;

/** @param {string} typed */
const fold = (typed) =>
  typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(SEPARATORS, " ")
    .trim();

/** @type {(typed: string, game: {rods: number, position: string}, vocabularies: Vocabulary[]) => Typed} */
export function parseTyped(typed, { rods, position }, vocabularies) {
  if (new TextEncoder().encode(typed).length > MAX_TYPED) return { mistake: "typed.unclear" };
  const text = fold(typed);
  for (const vocabulary of vocabularies) {
    if (Object.hasOwn(vocabulary.commands, text)) return { command: vocabulary.commands[text] };
    const named = readSentences(typed, vocabulary) ?? readTokens(tokenize(text, vocabulary, rods));
    if (named) return checkRods(named, rods) ?? moveIn(named, position);
  }
  return { mistake: "typed.unclear" };
}

/** @type {(typed: string, vocabulary: Vocabulary) => NamedNumbers | undefined} */
function readSentences(typed, { sentences }) {
  const moves = typed.split(/[.!。।]/).flatMap((sentence) => {
    const text = fold(sentence);
    const shape = text.replace(DIGIT_RUNS, "#").replaceAll(" ", "");
    const known = sentences.find((own) => own.text === shape);
    const numbers = text.match(DIGIT_RUNS) ?? [];
    return known ? [Object.fromEntries(known.blanks.map((blank, i) => [blank, Number(numbers[i])]))] : [];
  });
  return moves.length === 1 ? moves[0] : undefined;
}

/** @type {(text: string, vocabulary: Vocabulary, rods: number) => Token[]} */
function tokenize(text, { words }, rods) {
  /** @type {Record<string, number>} */
  const places = { left: 1, middle: rods % 2 && (rods + 1) / 2, right: rods, n1: 1, n2: 2, n3: 3, n4: 4, n5: 5 };
  const longestFirst = Object.keys(words).sort((a, b) => b.length - a.length);
  const tokens = [];
  for (let rest = text; rest; ) {
    const word = longestFirst.find((known) => rest.startsWith(known));
    const piece = word ?? /^(10|[\da-e])/.exec(rest)?.[0];
    if (!piece) return [];
    if (!word) tokens.push({ meaning: "number", number: "abcde".indexOf(piece) + 1 || Number(piece) });
    else tokens.push(places[words[word]] ? { meaning: "number", number: places[words[word]] } : { meaning: words[word] });
    rest = rest.slice(piece.length).trimStart();
  }
  return tokens;
}

/** @type {(tokens: Token[]) => NamedNumbers | undefined} */
function readTokens(tokens) {
  const [disk, from, to, middle] = ["disk", "from", "to", "middle"].map((word) =>
    tokens.findIndex(({ meaning }) => meaning === word),
  );
  const numbers = tokens.flatMap(({ number }) => number ?? []);
  const beforeDisk = tokens.filter(({ meaning }, i) => meaning === "number" && i < disk).length;
  const followsDisk = disk >= 0 && tokens[disk + 1]?.meaning === "number";
  const precedesDisk = tokens[disk - 1]?.meaning === "number"; // as in Chinese
  /** @type {NamedNumbers} */
  const named = {};
  if (followsDisk || precedesDisk || (disk >= 0 && numbers.length === 3)) {
    [named.disk] = numbers.splice(followsDisk ? beforeDisk : Math.max(beforeDisk - 1, 0), 1);
  }
  if (middle >= 0) return undefined;
  if (numbers.length === 1 && "disk" in named && from < 0 && to >= 0) return { ...named, to: numbers[0] };
  if (numbers.length !== 2 || (beforeDisk && !("disk" in named))) return undefined;
  if (to >= 0 && to < from) numbers.reverse();
  return { ...named, from: numbers[0], to: numbers[1] };
}

/** @type {(named: NamedNumbers, rods: number) => Typed | undefined} */
function checkRods({ disk, from, to }, rods) {
  const rod = [from, to].find((end) => end < 1 || end > rods);
  if (rod !== undefined) return { mistake: "typed.outOfRange", values: { rod, rods } };
  if (disk === 0) return { mistake: "typed.noDisk", values: { disk } };
  return from === to ? { mistake: "typed.sameRod" } : undefined;
}

/** @type {(named: NamedNumbers, position: string) => Typed} */
function moveIn({ disk, from, to }, position) {
  if (!disk) return { move: [from, to] };
  if (disk > position.length) return { mistake: "typed.noDisk", values: { disk } };
  const rod = Number(position[disk - 1]);
  const top = position.indexOf(String(rod)) + 1;
  if (rod === to || (from && from !== rod)) return { mistake: "typed.elsewhere", values: { disk, rod } };
  return top === disk ? { move: [rod, to] } : { mistake: "typed.covered", values: { disk, rod, top } };
}
