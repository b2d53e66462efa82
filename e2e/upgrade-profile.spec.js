// The first release makes a database and a browser profile on disk. Today's binary then takes over its address.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.js";
import {
  test as base,
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  noteFaults,
  PERFECT,
  reconnect,
  signIn,
  signOut,
  signUp,
  winRanked,
  workerReady,
} from "./support/fixtures.js";
import { newWorkerReady } from "./support/handover.js";
import { cluster, createDatabase } from "./support/postgres.js";
import { Server } from "./support/server.js";

const test = base.extend({
  onPostgres: [false, { option: true }],
  database: async ({ onPostgres }, use) => {
    const made = onPostgres ? createDatabase() : undefined;
    await use(made?.url ?? "hanoi.db");
    made?.drop();
  },
  server: async ({ database }, use) => {
    const server = await new Server().start("hanoi-released", "--db", database);
    await use(server);
    await server.destroy();
    expect(server.errors).toBe("");
  },
  /** Quits the browser if it is running, starts it on the same profile, and gives its first tab. */
  startBrowser: async ({ server }, use) => {
    const faults = [];
    let context;
    await use(async () => {
      await context?.close();
      context = await chromium.launchPersistentContext(join(server.folder, "profile"), {
        ...chromiumOptions,
        baseURL: server.url,
      });
      noteFaults(context, faults);
      return context.pages()[0];
    });
    await context?.close();
    expect(faults).toEqual([]);
  },
});

const expectWins = (page, logs) => expect.poll(async () => (await exportedGames(page)).map(({ log }) => log)).toEqual(logs);

async function winUnsent(page, log) {
  await keys(page, log, 45);
  await expect(page.locator("#result")).toBeVisible();
  await expect(page.locator("#review")).toHaveCount(0);
}

for (const onPostgres of [false, true]) {
  test.describe(onPostgres ? "on PostgreSQL" : "on SQLite", () => {
    test.use({ onPostgres });
    test.skip(onPostgres && !cluster, "needs PostgreSQL: run scripts/test");

    test("a player's open tabs, unsent win and stored games come through", async ({ server, database, startBrowser }) => {
      let page = await startBrowser();
      await signUp(page, "Zoë");
      await workerReady(page);
      await winRanked(page);
      await page.locator("#review").waitFor();
      const [playing, closed] = [await page.context().newPage(), await page.context().newPage()];
      await playing.goto("/play/medium");
      await keys(playing, "1213");
      await expectSaved(playing, server, "1213", "/play/medium");
      await server.stop();
      await closed.goto("/play/hard");
      await keys(closed, "1213");
      await closed.close();
      await keys(playing, "2");
      await winUnsent(page, `r12u${PERFECT.easy}`);

      await server.start("hanoi", "--db", database);
      await test.step("the open tabs go on, with the old scripts", async () => {
        await reconnect(page);
        await page.locator("#review").waitFor();
        await expectWins(page, [`12u${PERFECT.easy}`, PERFECT.easy]);
        await keys(playing, "3");
        await reconnect(playing);
        await expectSaved(playing, server, "121323", "/play/medium");
        await expect(playing.locator("#connection")).not.toContainText("offline");
      });
      await test.step("a new page brings a new worker, and the old tab still gets its hint", async () => {
        await page.locator("#review").click();
        await expect(page.locator("#steps tbody tr")).toHaveCount(17);
        await page.goto("/play/hard");
        await expectBoard(page, { position: 23111111 });
        await expectSaved(page, server, "1213", "/play/hard");
        await newWorkerReady(page);
        await keys(playing, "h");
        await expect(playing.locator("#advice")).toHaveAttribute("data-remaining", "60");
        await keys(playing, "r");
        await expectSaved(playing, server, "", "/play/medium");
      });
      await test.step("restarted with no server, the browser has the old games and today's pages", async () => {
        await server.stop();
        page = await startBrowser();
        await page.goto("/learn");
        await expect(page.locator("[data-lesson]")).toHaveCount(12);
        await page.goto("/play/hard");
        await expectBoard(page, { position: 23111111 });
        await keys(page, "23");
        await server.start("hanoi", "--db", database);
        await reconnect(page);
        await expectSaved(page, server, "121323", "/play/hard");
      });
      await test.step("the password and the record stand", async () => {
        await signOut(page);
        await signIn(page, "Zoë");
        await page.goto("/me");
        await expect(page.locator("#record-easy")).toContainText(/Rank\s*1/);
        await expect(page.locator("#history tbody tr")).toHaveCount(2);
        await expect(page.locator("#unfinished a[data-moves='3']").first()).toBeVisible();
      });
    });
  });
}

test("wins left in a closed browser are sent by today's scripts, and a guest can claim them", async ({
  server,
  startBrowser,
}) => {
  let page = await startBrowser();
  await page.goto("/play/easy");
  await workerReady(page);
  await keys(page, "12");
  await expectSaved(page, server, "12");
  await server.stop();
  await winUnsent(page, PERFECT.easy.slice(2));
  await winUnsent(page, `r13u${PERFECT.easy}`);
  page = await startBrowser();

  await server.start("hanoi");
  await page.goto("/me");
  await expect(page.locator("#history tbody tr")).toHaveCount(2);
  await signUp(page, "Zoë");
  await expectWins(page, [`13u${PERFECT.easy}`, PERFECT.easy]);
  await page.goto("/leaderboard/easy");
  await expect(page.locator("tbody tr")).toContainText(["Zoë"]);
});
