// Rolling upgrades with real builds, side by side on one database behind one address.
import { expect, expectBoard, expectSaved, keys, test } from "./support/fixtures.js";
import { Server } from "./support/server.js";

test.use({ serviceWorkers: "block" }); // or it would answer from its cache

const isAsset = ({ url }) => url.startsWith("/static/");

/** Starts a build on another's database, for the length of a test's body. */
async function beside(first, build, body) {
  const second = await new Server().start(build, "--db", `${first.folder}/hanoi.db`);
  try {
    await body(second);
  } finally {
    await second.destroy();
  }
  expect(second.errors).toBe("");
}

/** Checks that the page's styles, script, htmx and hint all came. */
async function expectWholeGame(page, link, server) {
  await page.goto(`${link.url}/play/easy`);
  await page.evaluate(() => document.addEventListener("htmx:after:swap", () => Object.assign(window, { swapped: true })));
  await keys(page, "1213");
  await expectSaved(page, server, "1213");
  await expectBoard(page, { position: 2311 });
  await expect(page.locator(".disk").first()).toHaveCSS("position", "absolute");
  await page.locator("#hint").click();
  await expect(page.locator("#advice")).toHaveAttribute("data-remaining", "13");
  await page.waitForFunction(() => window.swapped && [...document.images].every((image) => image.naturalWidth));
}

test("a page gets its own release's assets from another's instance", async ({ page, link, server }) => {
  await beside(server, "hanoi-next", async (next) => {
    link.fault = (request) => ({ server: isAsset(request) ? next : server });
    await expectWholeGame(page, link, server);
    await expect(page.locator("html")).not.toHaveAttribute("data-release");
    expect(link.traffic.filter(({ status }) => status === 404)).toEqual([]);
  });
});

test.describe("beside the released build", () => {
  test.use({ build: "hanoi-released" });

  test("its page gets every asset from a new instance", async ({ page, link, server }) => {
    await beside(server, "hanoi", async (upgraded) => {
      link.fault = (request) => ({ server: isAsset(request) ? upgraded : server });
      await expectWholeGame(page, link, server);
      expect(link.traffic.filter(({ status }) => status === 404)).toEqual([]);
    });
  });

  test("a new page asks again for each asset that it refuses", async ({ page, link, server }) => {
    await beside(server, "hanoi", async (upgraded) => {
      const asked = new Map();
      link.fault = (request) => {
        const name = request.url.replace(/.*\/|\?.*/g, "");
        asked.set(name, (asked.get(name) ?? 0) + 1);
        return { server: isAsset(request) && asked.get(name) <= 3 ? server : upgraded };
      };
      await expectWholeGame(page, link, upgraded);
      expect(link.traffic.filter(({ status }) => status === 404).length).toBeGreaterThanOrEqual(9);
    });
  });
});
