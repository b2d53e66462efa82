// A button that copies a field's text. Its page carries the sentences "copy".
import { announce } from "./dom.js";
import { say } from "./words.js";

/**
 * Shows the button, which is no use without a script. Call the result when the text changes.
 * @type {(button: HTMLElement, field: HTMLInputElement | HTMLTextAreaElement) => () => void}
 */
export function offerCopy(button, field) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", () => {
    field.focus({ preventScroll: true });
    field.select();
    // Unlike navigator.clipboard this works on plain http, and needs no permission.
    const copied = document.execCommand("copy");
    if (copied) button.focus();
    button.textContent = copied ? say("copy.done") : say("copy.selected");
    announce(copied ? say("copy.announcement") : say("copy.byHand"));
  });
  return () => {
    button.textContent = label;
  };
}
