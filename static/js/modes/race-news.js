// Says what matters in a room, once, and not each update. It holds no state of the page's, so a mode may import it.
import { byId, setText } from "../site/dom.js";

/** @typedef {{news?: Record<string, string>, standings?: string, ms?: number, puzzle?: import("../sync/device.js").Puzzle}} Room */

/** @returns {Room} as the server last told it */
export const readRoom = () => JSON.parse(byId("race-room")?.dataset.state ?? "{}");

export function followNews() {
  const heard = new Set(Object.keys(readRoom().news ?? {}));
  byId("refresh-form")?.remove();
  // This lets Start lead straight to the board, which only a script can keep out of sight.
  document.addEventListener("formdata", (event) => {
    if (event.target === byId("start-form")) /** @type {FormDataEvent} */ (event).formData.set("early", "1");
  });
  document.addEventListener("htmx:after:swap", () => {
    const fresh = Object.entries(readRoom().news ?? {}).filter(([key]) => !heard.has(key));
    for (const [key] of fresh) heard.add(key);
    if (fresh.length > 0) setText("race-news", fresh.map(([, text]) => text).join(" "));
  });
}
