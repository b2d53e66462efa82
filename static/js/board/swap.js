// Posts a game through the htmx form, so that the server's board is swapped in.

import { byId } from "../site/dom.js";
import { loadHtmx } from "../site/htmx.js";
import { link } from "../sync/connection.js";
import { plainPost } from "../sync/upload.js";

/**
 * A reply is swapped in only if it is for the game on show and no newer input
 * is waiting: a stale one would move disks back.
 * @param {(id: string, length: number) => boolean} isOnShow
 * @param {() => void} afterSwap
 * @returns {import("../sync/upload.js").Post}
 */
export const postAndSwap = (isOnShow, afterSwap) => async (fields, receive) => {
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
};
