// Runs the form that asks for the next par, leaving the markup that templ would have sent.

import { predict } from "../engine/lesson-predict.js";
import { all, byId, setText } from "../site/dom.js";
import { say } from "../site/words.js";

const ASKED = "prediction";

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {number} disks the tower to ask about, or 0 after the last */
function ask(disks) {
  field("asked").value = String(disks);
  const pars = all(".pars li");
  setText(
    "guess-label",
    disks > pars.length ? say("predict.legendQuestion", { disks }) : say("predict.question", { count: disks }),
  );
  for (const [i, par] of pars.entries()) par.hidden = disks > 0 && i + 1 >= disks;
  byId("question").hidden = !disks;
  byId("golden-disks").hidden = disks > 0;
}

/** @type {(event: SubmitEvent) => number} the tower to ask about next */
function answer(event) {
  event.preventDefault();
  const asked = Number(field("asked").value);
  const giveUp = event.submitter?.getAttribute("name") === "tell";
  const { disks, reply } = predict({ disks: asked, typed: field("guess").value, giveUp });
  ask(disks);
  const text = reply ? say(...reply) : "";
  // A no-break space makes a repeated reply differ, so that it is spoken again.
  setText("guess-reply", text && text === byId("guess-reply").textContent ? `${text}\u00a0` : text);
  if (disks === asked) field("guess").select();
  else field("guess").value = "";
  if (!disks || !asked) byId(disks ? "guess" : "golden-disks").focus();
  return disks;
}

/**
 * @param {typeof import("../sync/notes.js").notes} notes
 * @returns {() => void} which takes a form that has just arrived to the learner's question
 */
export function runPredictionForm({ readOwn, writeOwn }) {
  byId("predict-place").addEventListener("submit", (event) => writeOwn(ASKED, answer(event)));
  return () => {
    // A reply on the page is to a guess that was sent before this script had loaded.
    const kept = byId("guess-reply").textContent ? undefined : readOwn(ASKED);
    const disks = Number.isInteger(kept) ? kept : Number(field("asked").value);
    ask(disks);
    writeOwn(ASKED, disks);
    // The reply is spoken as it comes. As the field's description too, it would be spoken twice.
    byId("guess").removeAttribute("aria-describedby");
  };
}
