// One player on two devices: no game is displaced.
import { test } from "./support/devices.js";
import {
  expect,
  expectBoard,
  expectSaved,
  keys,
  PASSWORD,
  PERFECT,
  reconnect,
  signIn,
  signOut,
  signUp,
  workerReady,
} from "./support/fixtures.js";

const MEDIUM = "/play/medium";
const moves = (n) => PERFECT.medium.slice(0, 2 * n);
const movesIn = (page, list) =>
  page.locator(`${list} a[data-moves]`).evaluateAll((links) => links.map((link) => Number(link.dataset.moves)));
const offered = (page) => expect.poll(() => movesIn(page, "#other-games"));
const cut = (link) => {
  link.fault = () => ({ drop: true });
};

async function mend(link, page) {
  link.fault = () => ({});
  await reconnect(page);
}

async function listed(page, server) {
  await page.goto(`${server.url}/me`);
  return (await movesIn(page, "#unfinished")).sort((a, b) => a - b);
}

/** A is behind the link and B is not. Both are Ada's, on Medium. */
async function begin({ page: a, other: b, link, server }, shared = "") {
  await signUp(a, "Ada", link.url);
  await workerReady(a);
  await signIn(b, "Ada", server.url);
  await a.goto(link.url + MEDIUM);
  await keys(a, shared);
  await expectSaved(a, server, shared, MEDIUM);
  await b.goto(server.url + MEDIUM);
}

test("a cached board gives way to the current game, unless it has been moved in", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server });
  await keys(b, moves(20));
  await expectSaved(b, server, moves(20), MEDIUM);
  cut(link);
  await a.goto(link.url + MEDIUM);
  await keys(a, "13");
  await mend(link, a);
  await offered(a).toEqual([20]);
  await expect(a.locator("#other-games")).toHaveText("Continue your game of 20 moves, from just now");
  await a.reload();
  await expectBoard(a, { position: 311111 });
  await b.reload();
  await expectBoard(b, { moves: 20 });
  await offered(b).toEqual([1]);

  await keys(b, moves(21).slice(40));
  await expectSaved(b, server, moves(21), MEDIUM);
  link.fault = ({ url }) => url === MEDIUM && { hang: true };
  await a.goto(link.url + MEDIUM);
  await expectBoard(a, { moves: 21 });
  await offered(a).toEqual([1]);

  cut(link);
  await a.locator("#other-games a").click();
  await expectBoard(a, { position: 311111 });
  await a.goto(`${link.url}/me`);
  await expect.poll(() => movesIn(a, "#unfinished")).toEqual([21, 1]);
  await a.getByRole("button", { name: "Discard" }).last().dblclick();
  await mend(link, a);
  await expect.poll(() => listed(b, server)).toEqual([21]);
});

test("an old unsent move does not displace a later game", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server });
  cut(link);
  await keys(a, "13");
  await a.goto("about:blank");
  await keys(b, moves(40));
  await expectSaved(b, server, moves(40), MEDIUM);
  link.fault = () => ({});
  await a.goto(link.url + MEDIUM);
  await expectBoard(a, { moves: 40 });
  await offered(a).toEqual([1]);
  await expect.poll(() => listed(b, server)).toEqual([1, 40]);
  await expectSaved(b, server, moves(40), MEDIUM);
});

test("a lift elsewhere does not cost the moves made offline", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server }, moves(1));
  cut(link);
  await keys(a, moves(21).slice(2));
  await keys(b, "22");
  await expectSaved(b, server, `${moves(1)}22`, MEDIUM);
  await mend(link, a);
  await expectSaved(a, server, moves(21), MEDIUM);
  await a.reload();
  await expectBoard(a, { moves: 21 });
  await offered(a).toEqual([]);
  expect(await listed(b, server)).toEqual([21]);
});

test("two ways on from one game become two games, and neither screen jumps", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server }, moves(1));
  cut(link);
  await keys(a, moves(21).slice(2));
  await keys(b, "2331");
  await expectSaved(b, server, `${moves(1)}2331`, MEDIUM);
  await mend(link, a);
  await offered(a).toEqual([3]);
  await b.goto(`${server.url}/play/easy`);
  await expect(b.locator("#split")).toBeHidden();
  await b.goBack();
  for (const page of [a, b]) {
    await page.reload();
    await expect(page.locator("#split")).toContainText("Both are kept");
  }
  await keys(a, moves(22).slice(42));
  await keys(b, "13");
  for (const page of [a, b]) await expect(page.locator("#split")).toBeHidden();
  await expectSaved(b, server, `${moves(1)}233113`, MEDIUM);
  for (const [page, own, others] of [
    [a, 22, 4],
    [b, 4, 22],
  ]) {
    await expectBoard(page, { moves: own });
    await page.reload();
    await expectBoard(page, { moves: own });
    await offered(page).toEqual([others]);
  }
});

test("moves that arrive after a Restart elsewhere are a game of their own", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server }, moves(2));
  cut(link);
  await keys(a, moves(5).slice(4));
  await keys(b, "r");
  await expectSaved(b, server, "", MEDIUM);
  expect(await listed(b, server)).toEqual([]);
  await mend(link, a);
  await expect.poll(() => listed(b, server)).toEqual([5]);
  await expectBoard(a, { moves: 5 });
  await b.getByRole("button", { name: "Discard" }).click();
  await expect(b.locator("#discarded")).toBeFocused();
  await a.reload();
  await expectBoard(a, { moves: 0 });
  await offered(a).toEqual([]);
});

test("moves that another tab overwrote in the same instant go on in a copy", async ({ page, link, server }) => {
  await page.goto(`${link.url}/play/easy`);
  cut(link);
  await keys(page, "1213");
  await page.evaluate(() => {
    const key = `hanoi:game:${new URLSearchParams(location.search).get("game")}`;
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), log: "1223" });
  });
  await keys(page, "23");
  await expectBoard(page, { position: 3311 });
  await mend(link, page);
  await expectSaved(page, server, "121323");
  expect(await listed(page, server)).toEqual([2, 3]);
});

test("a guest's lift does not replace an account's game, and stays the guest's", async ({ page, other, server }) => {
  await signUp(other, "Ada", server.url);
  await keys(other, "1213");
  await expectSaved(other, server, "1213");
  await page.goto("/play/easy");
  await keys(page, "1");
  await expectSaved(page, server, "1");
  await signIn(page, "Ada");
  await expectBoard(page, { position: 2311, held: 0 });
  await signOut(page);
  await expectBoard(page, { position: 1111, held: 1 });
});

test("a practice link gives a fresh board, and a reload keeps the result", async ({ page, server }) => {
  await page.goto("/practice?disks=1");
  await workerReady(page);
  for (const isOnline of [true, false]) {
    await keys(page, "13");
    await page.reload();
    await expect(page.locator("#result")).toBeVisible();
    if (!isOnline) await server.stop();
    await page.goto("/practice?disks=1");
    await expectBoard(page, { position: 1, moves: 0 });
    await expect(page.locator("#result")).toBeHidden();
  }
});

test("a guest's win that uploads after a sign-in is offered at once", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  link.fault = ({ url }) => url === "/sync" && { status: 502 };
  await keys(page, PERFECT.easy);
  await signUp(page, "Ada", link.url);
  await mend(link, page);
  await page.locator("#guest-offer").click();
  await expect(page.locator("#guest-games").getByRole("checkbox")).toHaveCount(1);
});

test("a deleted account's waiting games go, and a signed-out one's stay", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server });
  link.fault = ({ url }) => url === "/sync" && { status: 502 };
  await keys(a, moves(3));
  await signOut(a, link.url);
  link.fault = () => ({});
  await a.reload();
  await expect.poll(() => link.syncs.at(-1).type).toContain("text/plain");
  await expect(a.locator("#connection")).toHaveText("1 game waiting for the same player to sign in.");
  await b.goto(`${server.url}/account`);
  await b.locator("#delete-password").fill(PASSWORD);
  await b.keyboard.press("Enter");
  await expect(b.locator("h1")).toHaveText("Account deleted");
  await a.reload();
  await expect(a.locator("#connection")).toBeEmpty();
  expect(await a.evaluate(() => JSON.stringify(localStorage))).not.toContain(moves(3));
});

test("a board that catches up with another device says so", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server }, "1");
  await keys(b, moves(3).slice(1));
  await expectSaved(b, server, moves(3), MEDIUM);
  await a.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectBoard(a, { moves: 3 });
  await expect(a.locator("#announcer")).toHaveText(/^Caught up.* 3 moves\.$/);
});

test("a hint on another device after an offline win does not count against it", async ({ page: a, other: b, link, server }) => {
  await begin({ page: a, other: b, link, server }, moves(1));
  cut(link);
  await keys(a, PERFECT.medium.slice(2));
  await keys(b, "h");
  await expect.poll(async () => (await b.request.get(server.url + MEDIUM)).text()).toContain("data-assisted");
  await mend(link, a);
  await a.locator("#review").waitFor();
  await expect(a.locator("#board")).not.toHaveAttribute("data-assisted");
  await expect(a.locator("#standing")).not.toContainText("hint");
});
