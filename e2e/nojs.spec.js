import { expect, expectBoard, keys, PERFECT, test } from "./support/fixtures.js";

test.use({ javaScriptEnabled: false });

async function press(page, selector) {
  await Promise.all([page.waitForEvent("load"), page.locator(selector).click()]);
}

async function enter(page, text) {
  await page.getByLabel("Type a move").fill(text);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
}

test("a whole game, its review and a restart work through plain forms", async ({ page }) => {
  await page.goto("/");
  for (const rod of PERFECT.easy.slice(0, 20)) await press(page, `#rod-${rod}`);
  await expect(page.locator(`#rod-${PERFECT.easy[19]}`)).toBeFocused();
  await press(page, "#restart");
  await expect(page.locator("#announcer")).toContainText("Restart again");
  for (const move of PERFECT.easy.slice(20).match(/../g)) await enter(page, `${move[0]} to ${move[1]}`);
  await expect(page.locator("#result")).toHaveAttribute("data-stars", "3");
  await expect(page.locator("#announcer")).toContainText("Solved in 15 moves");

  await press(page, "#review");
  await press(page, "#forward");
  await expectBoard(page, { position: 2111 });
  await expect(page.locator("#forward")).toBeFocused();
  await expect(page.locator("#autoplay")).toBeHidden();

  await page.goto("/play/easy");
  await press(page, "#again");
  await expectBoard(page, { position: 1111, moves: 0 });
});

test("plain forms say what the script says", async ({ page, browser, server }) => {
  const context = await browser.newContext({ javaScriptEnabled: true });
  const scripted = await context.newPage();
  await Promise.all([page.goto("/play/easy"), scripted.goto(`${server.url}/play/easy`)]);
  const expectSame = async () =>
    expect(scripted.locator("#announcer")).toHaveText(await page.locator("#announcer").textContent());
  for (const input of "u2111212b3uh") {
    await press(page, { u: "#undo", b: "#read", h: "#hint" }[input] ?? `#rod-${input}`);
    await keys(scripted, input);
    await expectSame();
  }
  for (const text of ["1 2", "3 1", "help", "1 7", "Undo"]) {
    await enter(page, text);
    await scripted.getByLabel("Type a move").fill(text);
    await scripted.keyboard.press("Enter");
    await expectSame();
  }
  await context.close();
});

test("practice is set up, and its solution stepped through", async ({ page }) => {
  await page.goto("/practice");
  await page.getByLabel("Position", { exact: true }).fill("3 2 1");
  await press(page, "[value=position]");
  await expect(page).toHaveURL(/\/practice\?rods=3&start=321$/);
  await press(page, "#distance-switch");
  await expect(page.locator("#distance")).toBeVisible();
  await expect(page.locator("#distance")).toHaveText("5");
  await press(page, "#rod-3");
  await press(page, "#rod-2");
  await press(page, "#watch-from-here");
  await expectBoard(page, { position: 221 });
  await press(page, "#end");
  await expectBoard(page, { position: 333 });
});
