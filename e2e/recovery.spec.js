// What happens to games when clocks, owners and devices do not line up.
import {
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  PERFECT,
  perfectLog,
  reconnect,
  signIn,
  signUp,
  test,
  winRanked,
  workerReady,
} from "./support/fixtures.js";

const failSync = ({ url }) => url === "/sync" && { status: 502 };

test("the same moves on another device neither swallow nor re-time a win", async ({ page, browser, link, server }) => {
  await signUp(page, "Ada", link.url);
  await keys(page, "1");
  await expectSaved(page, server, "1");
  link.fault = failSync;
  await keys(page, PERFECT.easy.slice(1));

  const elsewhere = await browser.newContext();
  const laptop = await elsewhere.newPage();
  await signIn(laptop, "Ada", server.url);
  await keys(laptop, PERFECT.easy.slice(1));
  await laptop.locator("#review").waitFor();
  await elsewhere.close();

  link.fault = () => {};
  await reconnect(page);
  await expect.poll(async () => new Set((await exportedGames(page)).map(({ ms }) => ms)).size).toBe(2);
});

test("a sign-out that lands on the shell still ends the player's turn", async ({ page, link }) => {
  await signUp(page, "Ada", link.url);
  await workerReady(page);
  await keys(page, "12");
  await page.goto(`${link.url}/me`);
  link.fault = ({ url }) => url !== "/signout" && { status: 502 };
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.locator("#connection")).toContainText("You are offline.");
  await expect(page.locator("#who")).toHaveText("Sign in");
  await expectBoard(page, { position: 1111 });
});

for (const [name, shift] of [
  ["jumps on twenty years", 20 * 365 * 864e5],
  ["is set back an hour", -36e5],
]) {
  test(`waiting games keep their order and times when the clock ${name}`, async ({ page, server }) => {
    await signUp(page, "Ada");
    await workerReady(page);
    await server.stop();
    await winRanked(page);
    await page.addInitScript((shift) => {
      const real = Date.now;
      Date.now = () => real() + shift;
    }, shift);
    await page.reload();
    await keys(page, "r13");
    await server.start();
    await reconnect(page);
    await expect(page.locator("#connection")).toContainText("1 result saved.");
    await expectSaved(page, server, "13");
    expect((await exportedGames(page)).map(({ log, unranked }) => [log, unranked])).toEqual([[PERFECT.easy, ""]]);
  });
}

test("a waiting win shows its own result, not the one that the page came with", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  await keys(page, PERFECT.easy);
  await page.locator("#review").waitFor();
  link.fault = failSync;
  await keys(page, `r12u${PERFECT.easy}`);
  await page.reload();
  await expect(page.locator("#result")).toHaveAttribute("data-stars", "2");
  await expect(page.locator("#review")).toHaveCount(0);
});

test("a limit is named, and not passed off as being offline", async ({ page, browser, server }) => {
  await server.stop();
  await server.start("hanoi", "--session-limit=1");
  await page.goto("/play/easy");
  await keys(page, "1");
  await expectSaved(page, server, "1");
  const context = await browser.newContext();
  const second = await context.newPage();
  await second.goto(`${server.url}/play/easy`);
  await keys(second, "1");
  await expect(second.locator("#connection")).toContainText("Too many new sessions");
  await context.close();
});

test("offline, a malformed practice address still offers a game", async ({ page, server }) => {
  await page.goto("/");
  await workerReady(page);
  await server.stop();
  await page.goto("/practice?disks=-1");
  await expect(page.getByRole("link", { name: "Play Easy" })).toBeVisible();
});

test("after a sign-out from elsewhere, offline games are a guest's", async ({ page, browser, server }) => {
  await signUp(page, "Ada");
  await workerReady(page);
  const elsewhere = await browser.newContext();
  const laptop = await elsewhere.newPage();
  await signIn(laptop, "Ada", server.url);
  await laptop.goto(`${server.url}/account`);
  await laptop.getByRole("button", { name: "Sign out everywhere" }).click();
  await laptop.waitForURL("**/play/easy");
  await elsewhere.close();

  await page.reload();
  await server.stop();
  await page.reload();
  await winRanked(page);
  await server.start();
  await reconnect(page);
  await expect(page.locator("#standing")).toContainText("Sign in to post this score");
});

test("a form is held back offline, and goes once the server is back", async ({ page, server }) => {
  await signUp(page, "Ada");
  await page.goto("/me");
  await server.stop();
  const signOut = page.getByRole("button", { name: "Sign out" });
  await signOut.focus();
  await expect(page.locator("#connection")).toHaveText("You are offline.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").first()).toContainText("you are still signed in");
  await server.start();
  await page.keyboard.press("Enter");
  await expect(page.locator("#who")).toHaveText("Sign in");
});

test("a page that needed the server says when it is back, and shows the results that it uploads", async ({ page, link }) => {
  await signUp(page, "Ada", link.url);
  await workerReady(page);
  link.fault = () => ({ drop: true });
  await page.goto(`${link.url}/leaderboard/easy`);
  await expect(page.locator("h1")).toHaveText("This page needs a connection");
  link.fault = () => ({});
  await reconnect(page);
  await expect(page.locator("h1")).toHaveText("The connection is back");

  await page.getByRole("link", { name: "Play Easy" }).click();
  await expectBoard(page, { moves: 0 });
  link.fault = ({ url }) => ({ drop: url === "/sync" });
  await winRanked(page);
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.locator("#scores")).toContainText("No scores yet");
  link.fault = () => ({});
  await reconnect(page);
  await expect(page.locator("#own-rank")).toHaveText("Your rank is 1.");
});

test("a win outlasts a server that comes back on another database", async ({ page, server }) => {
  const restart = async (...flags) => {
    await server.stop();
    await server.start("hanoi", ...flags);
  };
  const status = page.locator("#connection");
  await signUp(page, "Ada");
  await server.stop();
  await keys(page, `${PERFECT.easy}r12`);
  await restart("--db", "other.db");
  await reconnect(page);
  await expect(status).toContainText("not saved");
  await expect(page.locator("#discard-refused")).toBeVisible();
  await page.goto("/play/medium");
  await keys(page, "12");
  await expectSaved(page, server, "12", "/play/medium");
  await expect(status).toBeEmpty();

  await restart();
  await page.goto("/me");
  await expect(page.locator("#history tbody tr")).toHaveCount(1);

  await page.goto("/play/hard");
  await server.stop();
  await keys(page, "14");
  await restart("--db", "other.db");
  await page.goto("/me");
  await page.locator("#discard-refused").click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("/play/hard");
});

test("offline too, Restart takes a daily's moves back, and its count and clock go on", async ({ page, server }) => {
  await page.goto("/daily");
  await expect(page.locator("#one-attempt")).toBeVisible();
  const start = await page.locator("#board").getAttribute("data-position");
  await workerReady(page);
  await server.stop();
  await keys(page, (await perfectLog(page)).slice(0, 2));
  await page.reload();
  await keys(page, "r");
  await expectBoard(page, { position: start, moves: 1 });
  await expect(page.locator("#one-attempt")).toBeHidden();
});

test("a change of language reaches the offline page before its own page shows", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  await workerReady(page);
  await page.reload();
  link.fault = () => ({ delay: 400 });
  await page.goto(`${link.url}/language/de?next=/play/easy`, { waitUntil: "commit" });
  link.fault = () => ({ drop: true });
  await page.goto(`${link.url}/play/easy`); // Chromium refuses a reload while it is still swapping pages
  await expect(page.locator("body")).toHaveAttribute("data-cached");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
