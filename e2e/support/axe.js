import { readFileSync } from "node:fs";

const source = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** What axe finds wrong with a page. Describing all that passed, and carrying it out of the page, would take far longer. */
export async function axeViolations(page, rules = {}) {
  const cdp = await page.context().newCDPSession(page); // page.evaluate is slow with half a megabyte
  await cdp.send("Runtime.evaluate", { expression: source });
  await cdp.detach();
  return page.evaluate(async (rules) => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"], rules });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 90))}`);
  }, rules);
}
