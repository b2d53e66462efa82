// Offers another unfinished game beside the board, and explains a split.
import * as device from "./device.js";
import { byId, setAttributes, setText } from "./dom.js";
import { canContinue, progressOf } from "./progress.js";
import { addressOf, gamesOf } from "./reach.js";
import { hasJustSplit } from "./split.js";
import { say } from "./words.js";

/** @param {device.Saved} shown */
export function paintOffer(shown) {
  const isSplit = hasJustSplit(shown.puzzle);
  if (isSplit && byId("split").hidden) setText("follow-up", byId("split").textContent);
  byId("split").hidden = !isSplit;
  const place = byId("other-games");
  const other = gamesOf(shown.puzzle).find((saved) => saved.id !== shown.id && device.movedAt(saved) && canContinue(saved));
  place.hidden = !other;
  if (!other) return place.replaceChildren();
  const progress = progressOf(other);
  const link = place.firstElementChild ?? place.appendChild(document.createElement("a"));
  setAttributes(link, { href: addressOf(other), "data-moves": progress.count });
  link.textContent = say("offer.continue", progress);
}
