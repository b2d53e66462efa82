// Offers another unfinished game beside the board, and explains a split.

import { byId, setAttributes, setText } from "../site/dom.js";
import { say } from "../site/words.js";
import { addressOf, gamesOf } from "../sync/current-game.js";
import * as device from "../sync/device.js";
import { hasJustSplit } from "../sync/split-notes.js";
import { canContinue, progressOf } from "./progress.js";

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
