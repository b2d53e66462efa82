// The sentences that the page came with, in its language. internal/words has the catalogue.

/** @typedef {string | Record<string, string>} Sentence its text, or its texts by plural form */

/** @type {Record<string, Record<string, Sentence>>} */
const sections = {};
/** @type {Intl.PluralRules} */
let plurals;
/** @type {Intl.NumberFormat} */
let numbers;

/** @param {string} name */
function section(name) {
  if (!sections[name]) {
    for (const { textContent } of document.querySelectorAll("[type='application/words+json']")) {
      Object.assign(sections, JSON.parse(textContent));
    }
  }
  return sections[name] ?? {};
}

/** @param {number} n */
export function number(n) {
  if (n < 1000 && Number.isInteger(n)) return String(n);
  numbers ??= new Intl.NumberFormat(document.documentElement.lang, { numberingSystem: "latn" });
  return numbers.format(n);
}

/**
 * A sentence with its blanks filled. The blank "count" also chooses the plural form.
 * @type {(key: string, values?: Record<string, string | number | number[] | undefined>) => string}
 */
export function say(key, values = {}) {
  const dot = key.indexOf(".");
  let sentence = section(key.slice(0, dot))[key.slice(dot + 1)] ?? key;
  if (typeof sentence !== "string") {
    plurals ??= new Intl.PluralRules(document.documentElement.lang);
    sentence = sentence[plurals.select(Number(values.count))] ?? sentence.other;
  }
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (Array.isArray(value)) return value.map(number).join(say("format.separator"));
    return typeof value === "number" ? number(value) : String(value);
  });
}

/** @param {number} n */
export const starRow = (n) => "★".repeat(n).padEnd(3, "☆");

/** @param {number} ms */
export function clock(ms) {
  const s = Math.floor(ms / 1000);
  const parts = s < 3600 ? [s / 60, s % 60] : [s / 3600, (s / 60) % 60, s % 60];
  return parts.map((n, i) => String(Math.floor(n)).padStart(i ? 2 : 1, "0")).join(":");
}
