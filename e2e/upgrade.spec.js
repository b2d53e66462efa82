// Upgrades with real builds: in turn, and side by side on one database behind one address.
import {
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  PERFECT,
  reconnect,
  signUp,
  test,
  winRanked,
  workerReady,
} from "./support/fixtures.js";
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

test.describe("from the released build", () => {
  test.use({ build: "hanoi-released", serviceWorkers: "allow" });

  test("an open tab, an unsent win and every stored game come through", async ({ page, context, server }) => {
    await signUp(page, "Zoë");
    await workerReady(page);
    await winRanked(page);
    await page.locator("#review").waitFor();
    const tab = await context.newPage();
    await tab.goto("/play/medium");
    await keys(tab, "1213");
    await expectSaved(tab, server, "1213", "/play/medium");
    await server.stop();
    await keys(page, "r12u");
    await winRanked(page);
    await page.goto("/play/hard");
    await keys(page, "1213");
    await page.goto("about:blank");
    await keys(tab, "2");
    await tab.route("/sync", (route) => route.abort());

    await server.start("hanoi");
    await page.goto("/play/hard");
    await expectBoard(page, { position: 23111111 });
    await expectSaved(page, server, "1213", "/play/hard");
    await expect
      .poll(async () => (await exportedGames(page)).map(({ log }) => log))
      .toEqual([`12u${PERFECT.easy}`, PERFECT.easy]);

    await tab.unroute("/sync");
    await keys(tab, "3");
    await reconnect(tab);
    await expectSaved(tab, server, "121323", "/play/medium");
    await expect(tab.locator("#connection")).not.toContainText("offline");
    await keys(tab, "h");
    await expect(tab.locator("#advice")).toHaveAttribute("data-remaining", "60");
    await keys(tab, "r");
    await expectSaved(tab, server, "", "/play/medium");
    await page.goto("/me");
    await expect(page.locator("#record-easy")).toContainText(/Rank\s*1/);
    await expect(page.locator("#unfinished a[data-moves]").first()).toBeVisible();
  });
});
