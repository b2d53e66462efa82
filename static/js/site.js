// The script of every page that has no game on it.
import { GUEST, games } from "./device.js";
import { guardForms } from "./forms.js";
import { isWaitingResult, page, start } from "./outbox.js";
import { refreshParts } from "./refresh.js";

// The server cannot know of guest games that are still waiting on this device.
const offer = document.getElementById("guest-games");
if (offer instanceof HTMLFieldSetElement && games().some((saved) => saved.won && saved.owner === GUEST)) {
  offer.hidden = offer.disabled = false;
}

// A leaderboard or a record was drawn before the results that this page uploads.
const resultsAreWaiting = () => games().some(isWaitingResult);
if (document.getElementById("scores") && resultsAreWaiting()) {
  page.reported = () => {
    if (resultsAreWaiting()) return;
    page.reported = () => {};
    refreshParts("scores");
  };
}

guardForms();
start();
