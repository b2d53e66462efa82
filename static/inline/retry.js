// Asks again for an asset that failed. During an upgrade the request may have reached an instance that lacks it.
// A browser remembers a failed script by its address, so each try adds its number to the hash.
addEventListener(
  "error",
  ({ target }) => {
    const failed = /** @type {HTMLScriptElement & HTMLLinkElement} */ (target);
    const parts = /(.*\/static\/\w+)-?(\d*)(\/.*)/.exec(failed.src || failed.href);
    if (!parts || failed.rel === "modulepreload" || Number(parts[2]) > 11) return;
    const tries = Number(parts[2]) + 1;
    setTimeout(() => {
      const next = failed.type === "module" ? Object.assign(document.createElement("script"), { type: "module" }) : failed;
      next.setAttribute(failed.src ? "src" : "href", `${parts[1]}-${tries}${parts[3]}`);
      if (next !== failed) failed.replaceWith(next);
    }, tries * 40);
  },
  true,
);
