// Posts the game through the htmx form, so that the server's board is swapped in, and catches up with other devices.
import { byId, setText } from "../site/dom.js";
import { loadHtmx } from "../site/htmx.js";
import { say } from "../site/words.js";
import { link } from "../sync/connection.js";
import * as device from "../sync/device.js";
import { send } from "../sync/outbox.js";
import { canSend, plainPost } from "../sync/upload.js";
import { catchUp } from "./chosen-game.js";
import { paintAdvice } from "./paint.js";
import { giveWayTo, refresh, tellModes } from "./show.js";
import { table } from "./table.js";

/** @type {(id: string, length: number) => boolean} */
function isOnShow(id, length) {
  refresh();
  return id === table.saved.id && length === table.saved.log.length;
}

/** Takes in what only the server knows, and puts back what only the page does. */
function afterSwap() {
  table.wantsBoard = false;
  if (table.advice) paintAdvice();
  tellModes();
  if (table.rankIsNews && byId("review")) {
    table.rankIsNews = false;
    setText("follow-up", byId("standing").firstChild?.textContent ?? "");
  }
}

/**
 * A reply is swapped in only if it is for the game on show and no newer input is waiting: a stale one would move disks back.
 * @type {import("../sync/upload.js").Post}
 */
async function postAndSwap(fields, receive) {
  let isFresh = false;
  /** @type {typeof receive} */
  const check = (headers, text) => {
    const length = receive(headers, text);
    isFresh = isOnShow(fields.game, length);
    return length;
  };
  // Making a request takes as long as painting an input, so the frame goes first. A hidden page's timers are slow.
  if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
  if (await loadHtmx()) {
    const form = byId("sync");
    const listening = new AbortController();
    /** @type {(name: string, listener: (ctx: any, event: Event) => void) => void} */
    const on = (name, listener) =>
      form.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event), listening);
    on("htmx:config:request", ({ request }) => {
      request.timeout = link.timeout;
      request.body = new URLSearchParams(fields);
    });
    on("htmx:after:request", ({ response, text }, event) => {
      check(response.headers, text);
      if (!isFresh) event.preventDefault();
    });
    await new Promise((resolve) => {
      on("htmx:finally:request", resolve);
      form.dispatchEvent(new Event("send"));
    });
    listening.abort();
  } else await plainPost(fields, check);
  if (isFresh) afterSwap();
}

async function catchUpWithOtherDevices() {
  const current = await catchUp(table.puzzle);
  table.isBehind = false;
  refresh();
  giveWayTo(current);
  return true;
}

/** @type {import("../sync/outbox.js").Page} */
export const uploads = {
  post: postAndSwap,
  errand() {
    const { saved, wantsBoard, isBehind } = table;
    if (wantsBoard && canSend(saved)) return () => send(device.load(saved.id) ?? device.save(saved));
    return isBehind ? catchUpWithOtherDevices : undefined;
  },
  onUpload({ id, replaced }, { answered, merged, copyId }) {
    if (!answered || merged || copyId || (id !== table.saved.id && !replaced)) table.isBehind = true;
  },
  onReport() {
    if (table.wantsBoard && (link.offline || !canSend(table.saved)))
      setText("standing", say(device.isWaiting(table.saved) ? "link.notSavedYet" : "link.isSaved"));
  },
};
