// The script of every page that has no game on it.

import { all } from "../site/dom.js";
import { guardForms } from "../site/forms.js";
import { loadHtmx } from "../site/htmx.js";
import * as device from "../sync/device.js";
import { startUploading } from "../sync/outbox.js";
import "../site/worker.js";

// Or a discarded game would still show here offline.
document.addEventListener("submit", ({ target, defaultPrevented }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  const saved = form.closest("#unfinished") && device.load(String(new FormData(form).get("game")));
  if (saved && !defaultPrevented && !device.isWaiting(saved)) device.save({ ...saved, shelved: true });
});

if (document.querySelector("[hx-trigger^=every]")) loadHtmx();
for (const button of all("[data-print]")) Object.assign(button, { hidden: false, onclick: () => print() });
guardForms();
startUploading();
