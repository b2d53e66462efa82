// "Try again" leads to the same address, which may take half a minute to fail. This shows that it is trying.
import { all } from "../site/dom.js";
import { say } from "../site/words.js";

for (const link of all("a[href='']")) {
  const label = link.textContent;
  const bar = document.createElement("progress");
  bar.setAttribute("aria-hidden", "true");
  bar.style.cssText = "inline-size:3em;margin-inline-start:.5em";
  link.setAttribute("aria-live", "polite");
  link.addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) link.replaceChildren(say("retry.trying"), bar);
  });
  addEventListener("pagehide", () => link.replaceChildren(label));
}
