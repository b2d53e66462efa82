import {
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  PERFECT,
  reconnect,
  signIn,
  signUp,
  test,
  workerReady,
} from "./support/fixtures.js";

const faults = { "a request that hangs": { hang: true }, "a 502": { status: 502 }, "a Wi-Fi login page": { portal: true } };
for (const [name, fault] of Object.entries(faults)) {
  test(`${name} is never swapped in, and loses nothing`, async ({ page, link, server }) => {
    await page.goto(`${link.url}/play/easy`);
    await workerReady(page);
    link.fault = () => fault;
    await keys(page, "1213");
    await expect(page.locator("#connection")).toHaveText("You are offline.");
    await expectBoard(page, { position: 2311 });
    if (!fault.portal) await page.reload(); // which shows a login page, so that its user can log in
    await keys(page, "23");
    await expectBoard(page, { position: 3311, moves: 3 });
    link.fault = () => {};
    await expectSaved(page, server, "121323");
    await expect(page.locator("#connection")).toHaveText("Back online.");
  });
}

test("a new visitor's first reply is lost after the commit", async ({ page, link, server }) => {
  await page.goto(`${link.url}/play/easy`);
  link.fault = ({ url }) => url === "/sync" && { loseReply: link.syncs.length === 1 };
  await keys(page, "1");
  await expectSaved(page, server, "1");
  await keys(page, "2");
  await expectSaved(page, server, "12");
  expect(link.syncs.map(({ fields }) => fields.offset).slice(0, 2)).toEqual(["0", "0"]);
  expect(new Set(link.syncs.map(({ fields }) => fields.game)).size).toBe(1);
});

test("a win whose replies are lost is recorded once", async ({ page, link }) => {
  await signUp(page, "Ada", link.url);
  await keys(page, PERFECT.easy.slice(0, -1), 45);
  let losses = 2;
  link.fault = ({ url }) => url === "/sync" && { loseReply: losses-- > 0 };
  await keys(page, PERFECT.easy.at(-1));
  await expect(page.locator("#standing")).toContainText("Personal best! Rank 1.");
  expect(losses).toBeLessThan(0);
  expect(await exportedGames(page)).toHaveLength(1);
});

test("a guest who lost the cookie keeps the game", async ({ page, context, server }) => {
  await page.goto("/play/easy");
  for (const [inputs, log] of [
    ["12", "12"],
    ["13", "1213"],
  ]) {
    await keys(page, inputs);
    await expectSaved(page, server, log);
    await context.clearCookies();
  }
  await page.reload();
  await expectSaved(page, server, "1213");
  await expectBoard(page, { position: 2311 });
});

test("two tabs share one game, online and off", async ({ page, context, server }) => {
  await signUp(page, "Ada");
  const tabs = [page, await context.newPage()];
  await tabs[1].goto("/play/easy");
  for (const [i, move] of PERFECT.easy.match(/../g).entries()) {
    if (i === 5) await server.stop();
    await keys(tabs[i % 2], move, 45);
    await expectBoard(tabs[1 - (i % 2)], { moves: i + 1 });
  }
  await server.start();
  for (const tab of tabs) await reconnect(tab);
  for (const tab of tabs) await expect(tab.locator("#standing")).toContainText("Personal best!");
  expect((await exportedGames(page)).map(({ log }) => log)).toEqual([PERFECT.easy]);
  await keys(tabs[0], "r13");
  await expectBoard(tabs[1], { position: 3111, moves: 1 });
});

test("when two devices disagree the page keeps its own win, and offers the other line", async ({
  page,
  browser,
  link,
  server,
}) => {
  await signUp(page, "Ada", link.url);
  await keys(page, "12");
  await expectSaved(page, server, "12");
  link.fault = () => ({ status: 502 });
  await keys(page, PERFECT.easy.slice(2), 45);

  const elsewhere = await browser.newContext();
  const laptop = await elsewhere.newPage();
  await signIn(laptop, "Ada", server.url);
  await keys(laptop, "23");
  await expectSaved(laptop, server, "1223");
  await elsewhere.close();

  link.fault = () => {};
  await reconnect(page);
  await expect(page.locator("#connection")).toContainText("1 result saved");
  await expect(page.locator("#split")).toBeVisible();
  await expectBoard(page, { position: 3333 });
  await expect(page.locator("#other-games a")).toHaveAttribute("data-moves", "2");
  await expect.poll(async () => (await exportedGames(page)).map(({ log }) => log)).toEqual([PERFECT.easy]);
  await expectSaved(page, server, "1223");
});

test("2,400 seeded inputs through a link that drops, delays and repeats arrive exactly @slow", async ({ page, link, server }) => {
  test.setTimeout(400_000);
  const seeded = (seed) => () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const [input, chance] = [seeded(1883), seeded(1941)];
  const typed = Array.from({ length: 2400 }, () => "1234u"[Math.floor(input() * 5)]).join("");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${link.url}/play/hard`);
  const kinds = ["drop", "loseReply", "repeat", "repeat", "repeat"];
  const dealt = new Set();
  link.fault = ({ url }) => {
    if (url !== "/sync") return {};
    // The first requests meet each kind in turn, since a slow machine makes fewer in all.
    const kind = kinds[link.syncs.length <= 6 ? link.syncs.length - 1 : Math.floor(chance() * 24)];
    dealt.add(kind);
    return { delay: chance() * 60, [kind]: 1 + chance() * 400 };
  };
  for (const [i, burst] of typed.match(/.{200}/g).entries()) {
    await page.evaluate(async (burst) => {
      for (const key of burst) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }, burst);
    if (i % 4 === 1) await page.reload();
  }
  await expectSaved(page, server, typed, "/play/hard");
  expect(dealt).toEqual(new Set(["drop", "loseReply", "repeat", undefined]));
});

test("a link slower than the time limit still gets through", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  await workerReady(page);
  link.fault = () => ({ delay: 3600 });
  await keys(page, PERFECT.easy);
  await expect(page.locator("#review")).toBeVisible({ timeout: 40_000 });
  await page.goto(`${link.url}/leaderboard/easy`);
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.locator("h1")).toHaveText("Leaderboard");
});
