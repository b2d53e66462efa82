// Registers the service worker, once the page has loaded, so that the precache never competes with it.
import { language } from "./words.js";

const register = () =>
  navigator.serviceWorker
    ?.register("/sw.js")
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active?.postMessage(language)) // its pages follow this one's language
    .catch(() => {});
if (document.readyState === "complete") register();
else addEventListener("load", register);
