// A daily puzzle's page: the game, its line to share and the streak.
import "./play.js";
import { byId } from "./dom.js";
import { followResult, offerShare } from "./share.js";

let knownReview = byId("review")?.getAttribute("href");

/** The streak and the days are the server's to count, once it has a new win. */
async function refreshStreak() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  for (const id of ["streak", "days"]) {
    const fresh = page.getElementById(id);
    if (fresh) byId(id).replaceWith(fresh);
  }
}

offerShare(byId("share").dataset.date ?? "");
followResult(() => {
  const review = byId("review")?.getAttribute("href");
  if (review && review !== knownReview) refreshStreak().catch(() => {}); // the next visit will show it
  knownReview = review;
});
