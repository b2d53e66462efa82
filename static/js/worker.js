// Registers the service worker, once the page has loaded, so that the precache never competes with it.
const register = () => navigator.serviceWorker?.register("/sw.js").catch(() => {});
if (document.readyState === "complete") register();
else addEventListener("load", register);
