// The keys that a player has chosen for the rods. They belong to the keyboard, so they stay on the device.

import { characterOf, isShortcut } from "../board/keys.js";
import { all, byId, setAttributes, setText } from "../site/dom.js";
import { say } from "../site/words.js";
import { attempt, read, write } from "../sync/storage.js";

const KEY = "hanoi:rod-keys";

/** @type {string[]} by rod, from rod 1; empty for its digit alone */
let keys = Array.from(attempt(() => JSON.parse(read(KEY) ?? "")) ?? [], String);

/** @param {KeyboardEvent} event */
export function rodOf(event) {
  const typed = event.key.toLowerCase();
  // Keys that were chosen on a Latin layout keep their places on another.
  return keys.indexOf(keys.includes(typed) ? typed : characterOf(event) || typed) + 1;
}

/** @type {(chosen: string[], i: number) => string} */
function clash(chosen, i) {
  const key = chosen[i];
  const rod = /^[1-5]$/.test(key) ? Number(key) : chosen.indexOf(key) + 1;
  const shown = key === " " ? "␣" : key.toUpperCase();
  if (key && rod !== i + 1) return say("speed.takenByRod", { key: shown, rod });
  return key === " " || isShortcut(key) ? say("speed.takenByShortcut", { key: shown }) : "";
}

export function offerRodKeys() {
  const fields = /** @type {HTMLInputElement[]} */ (all("#rod-keys input"));
  for (const [i, field] of fields.entries()) {
    field.value = keys[i] ?? "";
    field.addEventListener("focus", () => field.select());
  }
  byId("rod-keys").hidden = false;
  byId("rod-keys").addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = fields.map(({ value }) => value.normalize("NFKC").toLowerCase());
    const clashes = chosen.map((_, i) => clash(chosen, i));
    for (const [i, field] of fields.entries()) setAttributes(field, { "aria-invalid": String(Boolean(clashes[i])) });
    const first = clashes.findIndex(Boolean);
    setText("rod-keys-reply", clashes[first] ?? say("speed.saved"));
    if (first >= 0) return fields[first].focus();
    keys = chosen;
    write(KEY, JSON.stringify(keys));
    return byId("rod-1").focus(); // or the next key would be typed into a field
  });
}
