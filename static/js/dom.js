/**
 * An element that the page's template is known to have.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {(rod: number, focusVisible?: boolean) => void} */
export const focusRod = (rod, focusVisible) => byId(`rod-${rod}`).focus({ preventScroll: true, focusVisible });

/**
 * Leaves equal text alone, so that a live region does not speak again.
 * @type {(id: string, text: string | number) => void}
 */
export function setText(id, text) {
  const element = byId(id);
  if (element && element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} message */
export function announce(message) {
  const announcer = byId("announcer");
  // A no-break space makes a repeated message differ, so that it is spoken again.
  announcer.textContent = announcer.textContent === message ? `${message}\u00a0` : message;
}
