// A daily puzzle's page: the game, its line to share and the streak.
import "./play.js";
import { byId } from "./dom.js";
import { refreshParts } from "./refresh.js";
import { followResult, offerShare } from "./share.js";

let knownReview = byId("review")?.getAttribute("href");

offerShare(byId("share").dataset.date ?? "");
followResult(() => {
  const review = byId("review")?.getAttribute("href");
  if (review && review !== knownReview) refreshParts("streak", "days");
  knownReview = review;
});
