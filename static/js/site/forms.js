// Holds a form back while the server is out of reach, or the browser would
// swap the page for an error of its own.
import { link, probe } from "../sync/connection.js";
import { flush } from "../sync/outbox.js";
import { all } from "./dom.js";

/** @param {HTMLElement} warning a form's place for saying that it was not sent */
function guard(warning) {
  const form = /** @type {HTMLFormElement} */ (warning.closest("form"));
  let cleared = false;
  // Looking as the player reaches for the form costs a good link no wait.
  for (const type of ["focusin", "pointerdown"]) form.addEventListener(type, () => flush(true));
  form.addEventListener("submit", async (event) => {
    if (cleared || !link.failing) return;
    event.preventDefault();
    warning.textContent = "";
    // Any reply will do, and a slow link may yet get there.
    cleared = await probe().then(
      () => true,
      (error) => error.name === "AbortError",
    );
    if (cleared) event.submitter?.click();
    else warning.textContent = warning.dataset.message ?? "";
    cleared = false;
  });
}

export const guardForms = () => all(".unsent").forEach(guard);
