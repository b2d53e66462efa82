// What an input feels like, beyond the disk's travel: a refusal's shake, sound, vibration and the win's confetti.
import { byId, isOn } from "./dom.js";
import { diskElement, isCalm, shake } from "./stage.js";

/** @type {Record<string, number[]>} in ms, on and off by turns */
const VIBRATIONS = { lifted: [5], moved: [14], undone: [8], refused: [30, 50, 30], won: [20, 70, 20, 70, 60] };

/** @type {typeof import("./sound.js") | undefined} */
let sound;

/** Safari lets a sound start only during a gesture, so the module has to be here before the input. */
async function loadSound() {
  sound ??= await import("./sound.js").catch(() => undefined); // offline on plain http, play goes on in silence
}

/** @type {(event: import("./engine.js").GameEvent, game: import("./engine.js").Game) => void} */
export function respond({ effect, disk = 1 }, { won, position }) {
  const kind = won ? "won" : effect;
  if (kind === "refused") shake(diskElement(disk));
  if (won && !isCalm())
    import("./confetti.js").then(
      ({ throwConfetti }) => throwConfetti(),
      () => {},
    );
  if (VIBRATIONS[kind] && isOn("vibration-switch")) navigator.vibrate?.(VIBRATIONS[kind]);
  if (!isOn("sound-switch")) return;
  const play = () => sound?.play(kind, position.length - disk, Number(byId("result").dataset.stars));
  if (sound) play();
  else loadSound().then(play);
}

/** Makes the page follow a switch that is not read at the time of use. */
export function followSwitches() {
  byId("vibration").hidden = !("vibrate" in navigator && navigator.maxTouchPoints);
  const follow = () => {
    if (isOn("sound-switch")) loadSound();
    byId("to-go")?.toggleAttribute("hidden", !isOn("distance-switch"));
  };
  follow();
  // The observer runs before the next frame, so the switch and what it shows change together.
  const observer = new MutationObserver(follow);
  for (const id of ["sound-switch", "distance-switch"])
    if (byId(id)) observer.observe(byId(id), { attributeFilter: ["aria-checked"] });
  byId("sound-switch").addEventListener(
    "click",
    () => isOn("sound-switch") || loadSound().then(() => sound?.play("moved", 2, 0)),
  );
}
