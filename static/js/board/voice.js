// The line under the board, which a screen reader speaks too.
import { announce, byId, setAttributes } from "../site/dom.js";

/**
 * Whatever is said also withdraws Restart's question, unless it is that question.
 * @type {(message: string, tone?: "" | "refusal" | "question") => void}
 */
export function speak(message, tone = "") {
  setAttributes(byId("restart"), { "data-confirming": tone === "question" });
  setAttributes(byId("announcer"), { "data-tone": tone });
  announce(message);
}

export const isAsking = () => "confirming" in byId("restart").dataset;
