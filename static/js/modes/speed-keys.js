// The keys that a player has chosen for the rods. They belong to the keyboard, so they stay on the device.

import { isShortcut, OWN_KEYS } from "../board/key-names.js";
import { all, byId, setAttributes, setText } from "../site/dom.js";
import { say } from "../site/words.js";

/** @type {(chosen: string[], i: number) => string} */
function clash(chosen, i) {
  const key = chosen[i];
  const rod = /^[1-5]$/.test(key) ? Number(key) : chosen.indexOf(key) + 1;
  const shown = key === " " ? "␣" : key.toUpperCase();
  if (key && rod !== i + 1) return say("speed.takenByRod", { key: shown, rod });
  return key === " " || isShortcut(key) ? say("speed.takenByShortcut", { key: shown }) : "";
}

/** @param {typeof import("../sync/notes.js").notes} notes */
export function offerRodKeys({ readJSON, writeJSON }) {
  const keys = Array.from(readJSON(OWN_KEYS) ?? [], String);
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
    writeJSON(OWN_KEYS, chosen);
    return byId("rod-1").focus(); // or the next key would be typed into a field
  });
}
