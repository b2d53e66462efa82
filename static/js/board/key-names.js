// What the keys stand for.
import { UNDO } from "../engine/game.js";

/** @type {Record<string, string>} */
export const LETTERS = { r: "restart", h: "hint", b: "board", t: "time" };

/** @param {string} character */
export const isShortcut = (character) => character === UNDO || character in LETTERS;

/**
 * The digit or letter that a key stands for: what it types, or failing that where it is.
 * A Hindi key may type a vowel sign, an Arabic one two letters, and an IME's says only "Process".
 * @param {KeyboardEvent} event
 */
export function characterOf({ key, code }) {
  if (/^[\da-z]$/i.test(key)) return key.toLowerCase();
  const place = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? (/^[ -~]$/.test(key) ? null : /^Key(.)$/.exec(code));
  return place?.[1].toLowerCase() ?? "";
}

/** Where the device keeps the key that its player has chosen for each rod. */
export const OWN_KEYS = "hanoi:rod-keys";
