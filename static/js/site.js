// The script of every page that has no game on it.
import { GUEST, games } from "./device.js";
import { start } from "./outbox.js";

// The server cannot know of guest games that are still waiting on this device.
const offer = document.getElementById("guest-games");
if (offer instanceof HTMLFieldSetElement && games().some((saved) => saved.won && saved.owner === GUEST)) {
  offer.hidden = offer.disabled = false;
}

start();
