import { test as base, expect } from "./fixtures.js";

export const test = base.extend({
  /** A page on a second device. */
  other: async ({ browser }, use) => {
    const context = await browser.newContext();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});
