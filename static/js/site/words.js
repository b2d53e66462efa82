// The sentences that the page came with, in its language. internal/words has the catalogue.

/** @typedef {string | Record<string, string>} Sentence its text, or its texts by plural form */

export const language = document.documentElement.lang;
/** Every request says this, so that its reply suits this page whatever another tab has chosen since. */
export const languageHeaders = { "Hanoi-Language": language };

/** @type {Record<string, Record<string, Sentence>>} */
const sections = {};
/** @type {Intl.PluralRules} */
let plurals;

/** @param {string} name */
function section(name) {
  if (!sections[name]) {
    for (const { textContent } of document.querySelectorAll("[type='application/words+json']")) {
      Object.assign(sections, JSON.parse(textContent));
    }
  }
  return sections[name] ?? {};
}

/** @param {string} text a number or a time, with a point */
export const withDecimalSign = (text) => text.replace(".", say("format.decimal"));

/** @param {number} n */
export const number = (n) => withDecimalSign(String(n)).replace(/\B(?=(\d{3})+\b)/g, say("format.group"));

/** @param {(string | false)[]} sentences any of which may be missing */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(say("format.space"));

/**
 * A sentence with its blanks filled. The blank "count" also chooses the plural form.
 * @type {(key: string, values?: Record<string, string | number | number[] | undefined>) => string}
 */
export function say(key, values = {}) {
  const dot = key.indexOf(".");
  let sentence = section(key.slice(0, dot))[key.slice(dot + 1)] ?? key;
  if (typeof sentence !== "string") {
    plurals ??= new Intl.PluralRules(language);
    sentence = sentence[plurals.select(Number(values.count))] ?? sentence.other;
  }
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (Array.isArray(value)) return value.map(number).join(say("format.separator"));
    if (typeof value === "number") return number(value);
    // Isolated as <bdi> would be, so that a date or a name keeps its own direction.
    const text = String(value);
    return document.dir === "rtl" ? `${/[\u0590-\u08ff]/.test(text) ? "\u2067" : "\u2068"}${text}\u2069` : text;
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

/** @param {number} ms */
export const stopwatch = (ms) => withDecimalSign(`${clock(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, "0")}`);
