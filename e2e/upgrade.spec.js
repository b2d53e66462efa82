// Today's binary takes over what each release left behind. releases/freeze.js tells the story in those files.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root } from "./support/build.js";
import { test } from "./support/devices.js";
import {
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  PERFECT,
  readJSON,
  reconnect,
  signIn,
  signOut,
} from "./support/fixtures.js";
import { Server } from "./support/server.js";

const releases = readdirSync(join(root, "e2e/releases")).filter((name) => !name.includes("."));

async function restoreDatabase(server, release) {
  await server.stop();
  for (const suffix of ["-wal", "-shm"]) rmSync(join(server.folder, `hanoi.db${suffix}`), { force: true });
  writeFileSync(join(server.folder, "hanoi.db"), gunzipSync(readFileSync(join(root, "e2e/releases", release, "hanoi.db.gz"))));
  await server.start();
}

async function restoreDevice(page, server, { cookies, storage }) {
  await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: server.url })));
  await page.goto(`${server.url}/healthz`);
  await page.evaluate((items) => {
    for (const { name, value } of items) localStorage.setItem(name, value);
  }, storage);
}

const expectWins = (page, logs) => expect.poll(async () => (await exportedGames(page)).map(({ log }) => log)).toEqual(logs);

for (const release of releases) {
  const { player, guest, pupil } = readJSON(`e2e/releases/${release}/devices.json`);

  test(`${release}: a player is still signed in, with their record and what the device had not sent`, async ({
    page,
    server,
  }) => {
    await restoreDatabase(server, release);
    await restoreDevice(page, server, player);
    await page.goto("/play/hard");
    await expectBoard(page, { position: 23111111 });
    await expectSaved(page, server, "1213", "/play/hard");
    await expectWins(page, [`12u${PERFECT.easy}`, PERFECT.easy]);
    await page.goto("/play/medium");
    await keys(page, "23");
    await expectSaved(page, server, "121323", "/play/medium");

    await signOut(page);
    await signIn(page, "Zoë");
    await page.goto("/me");
    await expect(page.locator("#record-easy")).toContainText(/Rank\s*1/);
    await page.locator("#history a[href^='/games/']").first().click();
    await expect(page.locator("#steps tbody tr")).toHaveCount(17);
  });

  test(`${release}: a guest's waiting wins arrive`, async ({ page, server }) => {
    await restoreDatabase(server, release);
    await restoreDevice(page, server, guest);
    await page.goto("/me");
    await expect(page.locator("#history tbody tr")).toHaveCount(2);
    await expect(page.locator("#unfinished a[data-moves]")).toHaveCount(0);
  });

  if (!pupil) continue;
  test(`${release}: a pupil's work, sent and waiting, reaches the roster`, async ({ page, other, server }) => {
    await restoreDatabase(server, release);
    await restoreDevice(other, server, pupil);
    await other.goto(server.url);
    await restoreDevice(page, server, player);
    await page.goto("/classes");
    await page.getByRole("link", { name: "Year 5" }).click();
    await expect(page.locator("#roster td[data-state=done]")).toHaveCount(2);
  });
}

test.describe("in a rolling upgrade", () => {
  test.use({ serviceWorkers: "block" }); // or it would answer from its cache

  test("no move is lost, whichever release takes each request", async ({ page, link, server }) => {
    const next = await new Server().start("hanoi-next", "--db", join(server.folder, "hanoi.db"));
    await page.goto(`${link.url}/play/easy`);
    link.fault = () => ({ server: link.syncs.length % 2 ? next : server });
    for (const [i, input] of [..."1213"].entries()) {
      await keys(page, input);
      await expectSaved(page, server, "1213".slice(0, i + 1));
    }
    link.fault = () => ({ server: next });
    await keys(page, "23h");
    await expect(page.locator("#advice")).toHaveAttribute("data-remaining", "12");
    await reconnect(page);
    await expectSaved(page, next, "121323");

    // A page whose script the other release refuses still plays, by its plain forms.
    link.fault = ({ url }) => ({ server: url.endsWith(".js") ? server : next });
    await page.reload();
    await page.locator("#rod-1").click();
    await expectSaved(page, server, "1213231");
    await next.destroy();
    expect(next.errors).toBe("");
  });
});
