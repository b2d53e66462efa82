import { byId } from "./dom.js";

/**
 * Renews parts of the page that the server works out from results, once it has a new one.
 * @param {...string} ids
 */
export async function refreshParts(...ids) {
  const text = await fetch(location.href)
    .then((reply) => reply.text())
    .catch(() => ""); // the next visit will show it
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const id of ids) {
    const fresh = page.getElementById(id);
    if (fresh && !byId(id).contains(document.activeElement)) byId(id).replaceWith(fresh);
  }
}
