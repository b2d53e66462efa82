// What an input feels like, beyond the disk's travel: a refusal's shake, sound, vibration and the win's confetti.

import { byId, isOn } from "../site/dom.js";
import { throwConfetti } from "./confetti.js";
import * as sound from "./sound.js";
import { diskElement, isCalm, shake } from "./stage.js";

/** @type {Record<string, number[]>} in ms, on and off by turns */
const VIBRATIONS = { lifted: [5], moved: [14], undone: [8], refused: [30, 50, 30], won: [20, 70, 20, 70, 60] };

/** @type {(event: import("../engine/game.js").GameEvent, game: import("../engine/game.js").Game) => void} */
export function respond({ effect, disk = 1 }, { won, position }) {
  const kind = won ? "won" : effect;
  if (kind === "refused") shake(diskElement(disk));
  if (won && !isCalm()) throwConfetti();
  if (VIBRATIONS[kind] && isOn("vibration-switch")) navigator.vibrate?.(VIBRATIONS[kind]);
  if (isOn("sound-switch")) sound.play(kind, position.length - disk, Number(byId("result").dataset.stars));
}
