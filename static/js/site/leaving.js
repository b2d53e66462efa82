// Ends a pupil's turn at a shared computer: at once on this device, and on the server when their waiting games are in.
import { isOwnReply, request } from "../sync/connection.js";
import { write } from "../sync/storage.js";
import { LEAVING, signedIn } from "./visitor.js";

export const TURN_ENDED = "hanoi:turn-ended"; // tells the other tabs

/** @param {number} seconds */
function keepCookieFor(seconds) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain-http hosts have no cookieStore
  document.cookie = `${LEAVING}=1;path=/;max-age=${seconds};samesite=lax`;
}

export function endTurn() {
  keepCookieFor(400 * 86400);
  write(TURN_ENDED, String(Date.now()));
}

/** Where the next pupil joins, once the last is signed out. */
export let wayIn = "";

/** Says whether the server answered. */
export async function signOut() {
  const reply = await request("/not-you", { method: "POST", body: new URLSearchParams({ owner: signedIn }) });
  if (!isOwnReply(reply)) return false;
  keepCookieFor(0);
  wayIn = reply.url;
  // A guest who has begun to play meanwhile keeps their board, and gets a link.
  if (!document.querySelector("#shell #board")) location.replace(wayIn);
  return true;
}
