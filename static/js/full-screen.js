// The projector's Full screen button.
import { byId } from "./dom.js";

const isFull = () => Boolean(document.fullscreenElement); // floor: only where the button shows

export function offerFullScreen() {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled; // floor: undefined on an iPhone and in Safari before 16.4
  button.addEventListener("click", () =>
    isFull() ? document.exitFullscreen?.() : document.documentElement.requestFullscreen?.(),
  );
  document.addEventListener("fullscreenchange", () => button.setAttribute("aria-pressed", String(isFull())));
}
