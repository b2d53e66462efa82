// A daily puzzle's page: the game, and a line to share that works offline too.
import "./play.js";
import { announce, byId, setText } from "./dom.js";
import { clock, starRow } from "./words.js";

const line = /** @type {HTMLInputElement} */ (byId("share-line"));
let knownReview = byId("review")?.getAttribute("href");

/** The streak and the days are the server's to count, once it has a new win. */
async function refreshStreak() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  for (const id of ["streak", "days"]) {
    const fresh = page.getElementById(id);
    if (fresh) byId(id).replaceWith(fresh);
  }
}

function update() {
  const { hidden, dataset } = byId("result");
  const { moves, par } = byId("board").dataset;
  byId("share").hidden = hidden;
  if (hidden) return;
  const rating = starRow(Number(dataset.stars));
  line.value = `Tower of Hanoi ${byId("share").dataset.date} ${rating} +${Number(moves) - Number(par)} in ${clock(Number(dataset.seconds) * 1000)}`;
  setText("copy", "Copy");
  const review = byId("review")?.getAttribute("href");
  if (review && review !== knownReview) refreshStreak().catch(() => {}); // the next visit will show it
  knownReview = review;
}

update();
new MutationObserver(update).observe(byId("result"), { attributes: true, childList: true, subtree: true });

byId("copy").hidden = false;
byId("copy").addEventListener("click", async () => {
  line.select();
  try {
    await navigator.clipboard.writeText(line.value);
    setText("copy", "Copied");
    announce("Result copied.");
  } catch {
    announce("The result is selected, ready to copy."); // plain-http hosts have no clipboard
  }
});
