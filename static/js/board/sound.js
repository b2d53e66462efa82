// Short sounds, made on the spot: wooden knocks, tuned so that any run of moves is a tune.

const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST = 262; // Hz, the largest disk's note: a phone's speaker has little below it

/** @type {AudioContext} */
let audio;

/** @param {number} step up the scale */
const pitch = (step) => LOWEST * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);

/**
 * A note that starts at once and dies away. Times are in seconds.
 * @type {(hertz: number, delay: number, length: number, volume: number, type?: OscillatorType) => void}
 */
function note(hertz, delay, length, volume, type = "sine") {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type, frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/**
 * A bar of wood rings briefly at about four times its note.
 * @type {(hertz: number, delay: number, volume: number) => void}
 */
function knock(hertz, delay, volume) {
  note(hertz, delay, 0.22, volume);
  note(hertz * 3.9, delay, 0.04, volume / 3);
}

/**
 * Plays an input's effect, or "won". A disk's step is how many disks are larger.
 * @type {(kind: string, step: number, stars: number) => void}
 */
export function play(kind, step, stars) {
  audio ??= new AudioContext();
  audio.resume();
  const hertz = pitch(step);
  if (kind === "lifted") note(hertz * 2, 0, 0.07, 0.08);
  else if (kind === "putBack" || kind === "undone") knock(hertz, 0.05, 0.14);
  else if (kind === "moved" || kind === "won") knock(hertz, 0.1, 0.3);
  else if (kind === "refused") for (const delay of [0, 0.11]) note(175 - delay * 180, delay, 0.12, 0.25, "triangle");
  else note(175, 0, 0.06, 0.15, "triangle");
  // A chime as each star arrives in table.css.
  for (let star = 0; kind === "won" && star < stars; star++)
    note(pitch([7, 8, 10][star]), 0.5 + star * 0.25, 0.8, 0.2, "triangle");
}
