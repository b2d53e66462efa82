import { axeViolations } from "./support/axe.js";
import { joinAs, makeClass } from "./support/classroom.js";
import { expect, expectBoard, keys, perfectLog, reconnect, signUp, test, workerReady } from "./support/fixtures.js";

const PHONE = { width: 320, height: 568 };
const COUNTDOWN = { timeout: 20000 };

const newPage = async (browser, server, options) => (await browser.newContext({ baseURL: server.url, ...options })).newPage();
const started = (page) => expect(page.locator("#rod-1")).toBeVisible(COUNTDOWN);
const ownLine = (page) => page.locator("#racers [aria-current=true]");

async function openRoom(page) {
  await page.goto("/guide");
  await page.getByRole("button", { name: "Race" }).click();
  await expect(page.locator("#join-qr")).toBeVisible();
  return page.locator("#share-link").inputValue();
}

async function join(page, link) {
  await page.goto(link);
  await page.locator("#join").click();
  await ownLine(page).waitFor();
}

/** Collects all that a screen reader is told of the room, from one page to the next. */
async function listenTo(page) {
  const heard = [];
  await page.exposeFunction("hear", (text) => heard.push(text));
  await page.addInitScript(() =>
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.id === "race-news") window.hear(target.textContent);
    }).observe(document, { childList: true, subtree: true }),
  );
  return heard;
}

test("two friends race, and again", async ({ page, browser, server }) => {
  const link = await openRoom(page);
  const friend = await newPage(browser, server, { viewport: PHONE });
  const heard = await listenTo(friend);
  await friend.goto("/play/easy");
  const alone = await friend.locator("#board").boundingBox();
  await join(friend, link);
  await expect(friend.locator("#race-status")).toBeFocused();
  await expect(friend.locator("#race-status")).toHaveAccessibleDescription(/^\w+ \w+ You/);
  await expect(page.locator("#racers li")).toHaveCount(2);
  await expect(page.locator("#race-news")).toHaveText(/^\w+ \w+ joined\.$/);
  await page.getByRole("button", { name: "Easy" }).click();
  await expect(friend.locator("#choice")).toContainText("Easy");
  expect(await axeViolations(page)).toEqual([]);

  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  await page.locator("#start").click();
  await friend.locator("[data-counting]").waitFor();
  await expect(friend.locator("#board")).toBeHidden();
  await keys(friend, "1b");
  await expect(friend.locator("#announcer")).toHaveText("The round has not begun yet.");
  await Promise.all([started(page), started(friend)]);
  expect(loads).toBe(1);
  expect(await friend.locator("#board").boundingBox()).toEqual(alone);
  const log = await perfectLog(page);
  await keys(page, log.slice(0, 6));
  await expect(friend.locator("#racers li").first()).toHaveAttribute("data-progress", "20");
  await keys(friend, "s");
  await expect(friend.locator("#announcer")).toHaveText(/^1: \w+ \w+, 20%\. 2: You, 0%\.$/);
  await page.reload();
  await expectBoard(page, { moves: 3 });
  await keys(page, log.slice(6));
  await expect(friend.locator("#race-news")).toContainText("Place 1:");
  await keys(friend, log);
  await expect(friend.locator("#race-news")).toHaveText("You finished in place 2. The round is over.");
  expect(heard.slice(-4, -2)).toEqual(["1", expect.stringMatching(/^Go! Move every disk.* Rod 3, goal: empty\.$/)]);
  await friend.waitForFunction(() => !document.getAnimations().length);
  expect(await axeViolations(friend)).toEqual([]);

  await friend.locator("#racers a").first().click();
  await friend.locator("#back-to-room").waitFor();
  await page.locator("#start").click();
  await started(friend);
  await expectBoard(friend, { position: "1111", moves: 0 });
});

test("a racer who is offline at the start, and again in the round, loses nothing", async ({ page, context, browser, server }) => {
  const host = await newPage(browser, server);
  await join(page, await openRoom(host));
  await workerReady(page);
  await context.setOffline(true);
  await host.locator("#start").click();
  await started(host);
  await context.setOffline(false);
  await started(page);
  const log = await perfectLog(page);
  await keys(page, log.slice(0, 4));

  await server.stop();
  await page.reload();
  await expectBoard(page, { moves: 2 });
  await keys(page, log.slice(4));
  await expect(page.locator("#result")).toBeVisible();
  await server.start();
  await reconnect(page);
  await expect(ownLine(page)).toHaveAttribute("data-place", "1", COUNTDOWN);
  await expect(host.locator("#racers [data-place]")).toHaveCount(1);
});

test("a class is invited where it is, and forty names fit the wall", async ({ page, browser, server, playwright }) => {
  await signUp(page, "Teacher");
  const { address, code, tasks } = await makeClass(page, "Year 5");
  const pupil = await newPage(browser, server, { viewport: PHONE });
  await pupil.goto(`/join/${code}`);
  await joinAs(pupil, "Mia");
  await pupil.goto(tasks[0]);
  const board = await pupil.locator("#board").boundingBox();
  await page.goto(address);
  await page.locator("#class-race").click();
  await pupil.locator("#join-race").waitFor();
  expect(await pupil.locator("#board").boundingBox()).toEqual(board);
  await pupil.locator("#top .not-you button").click({ trial: true });
  await pupil.locator("#join-race").click();

  const room = new URL(page.url()).pathname;
  for (let i = 1; i < 42; i++) {
    const other = await playwright.request.newContext({ baseURL: server.url });
    await other.get(`/join/${code}`);
    await other.post(`/join/${code}`, { form: { name: `Maximiliane Wolkenstein-Berg ${i}` } });
    await other.post(`${room}/join`);
  }
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.locator("#wall").click();
  await page.locator("#start").click();
  await started(pupil);
  await expect(page.locator("#racers li")).toHaveCount(40);
  for (const line of await page.locator("#racers li").all()) await expect(line).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("link", { name: "Privacy" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".disk")).toHaveCount(0);
  await expect(pupil.locator("#racers li:visible")).toHaveCount(6);

  await page.request.post(`${address}/settings`, { form: { "hide-par": "1" } });
  await expect(pupil.locator("#par")).toBeHidden();
});
