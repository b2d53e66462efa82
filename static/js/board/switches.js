// The visitor's settings, in the cookie that handlers/play/settings.go shares.
import { all, byId, isOn } from "../site/dom.js";
import { reload } from "../site/visitor.js";
import { tellModes } from "./show.js";
import * as sound from "./sound.js";

const SETTINGS = "hanoi_settings";

/** The switches that differ from their default. */
export const flipped = () => new Set(new RegExp(`${SETTINGS}=([^;]+)`).exec(document.cookie)?.[1].split("."));

/** @param {Set<string>} names */
export function paintSwitches(names = flipped()) {
  byId("vibration").hidden = !("vibrate" in navigator && navigator.maxTouchPoints);
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[role=switch]"))) {
    button.setAttribute("aria-checked", String((button.dataset.default === "true") !== names.has(button.value)));
  }
}

/** @param {HTMLButtonElement} button */
export function flip(button) {
  const names = flipped();
  if (button.getAttribute("aria-checked") === button.dataset.default) names.add(button.value);
  else names.delete(button.value);
  // biome-ignore lint/suspicious/noDocumentCookie: plain-http hosts have no cookieStore
  document.cookie = `${SETTINGS}=${[...names].join(".")};path=/;max-age=31536000;samesite=lax`;
  paintSwitches(names);
  tellModes();
  if (button.value === "sound" && isOn(button.id)) sound.play("moved", 2, 0);
  if (button.value !== "speed") return;
  flipped(); // a read waits for the cookie's write, which in Chromium a request can overtake
  reload(); // a page keeps the modes that it came with
}
