import { PHONE, PLAIN_HOST } from "./support/browsers.js";
import {
  expect,
  expectBoard,
  expectSaved,
  exportedGames,
  keys,
  PASSWORD,
  signOut,
  signUp,
  submitCredentials,
  test,
  winRanked,
} from "./support/fixtures.js";

test("from a guest's win to a row on the board, on a plain-http host", async ({ page, server }) => {
  await page.goto(`http://${PLAIN_HOST}:${server.port}/play/medium`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await keys(page, "121");
  await page.getByRole("link", { name: "Easy" }).click();
  await page.waitForURL("**/easy");
  await keys(page, "13r");
  await winRanked(page);
  await page.getByRole("link", { name: "Sign in to post this score" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  await submitCredentials(page, " Zoë <b> ");
  await page.locator("#continue").click();
  await expect(page.getByRole("checkbox")).toHaveCount(1);
  await page.getByRole("checkbox", { name: "Medium Unfinished, 1 move" }).check();
  await page.keyboard.press("Enter");
  await expect(page.locator("#standing")).toContainText("Personal best! Rank 1.");
  const score = Number(await page.locator("#result").getAttribute("data-score"));

  await page.getByRole("link", { name: "Medium", exact: true }).click();
  await expectBoard(page, { position: 211111, held: 1 });
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page).toHaveURL(/leaderboard\/medium$/);
  await page.getByRole("link", { name: "Easy" }).click();
  await expect(page.locator("tbody tr")).toHaveText([new RegExp(`^1\\s*Zoë <b>.*${score.toLocaleString("en")}.*15 moves`)]);
  await page.locator("#who").click();
  await expect(page.locator("#history tbody tr")).toHaveCount(1);
});

test("a guest's win stays out of the account, until its player's page adds it", async ({ page, server }) => {
  await page.goto("/play/easy");
  await winRanked(page);
  await page.getByRole("link", { name: "Sign in to post this score" }).waitFor();
  await page.goto("/signup");
  await submitCredentials(page, "Ada");
  await page.locator("#continue").click();
  await page.locator("#adopt-none").click();
  await expectBoard(page, { position: 1111 });
  await keys(page, "12");
  await expectSaved(page, server, "12");
  expect(await exportedGames(page)).toEqual([]);
  await page.goto("/me");
  await page.getByRole("checkbox").check();
  await page.locator("#adopt-ticked").click();
  await expect(page.locator("#history tbody tr")).toHaveCount(1);
  await expect(page.locator("#guest-games")).toBeHidden();
});

test("a sign-up keeps the speed mode's times", async ({ page }) => {
  await page.goto("/play/easy");
  await page.locator("#speed-switch").click();
  await page.locator("#speed").waitFor();
  await winRanked(page);
  await page.locator("#post-score").click();
  await page.getByRole("link", { name: "Create an account" }).click();
  await submitCredentials(page, "Ada");
  await page.locator("#continue").click();
  await expect(page.locator("#times li")).toHaveCount(1);
});

test("with the session ended, Export saves no file", async ({ page, context }) => {
  await signUp(page, "Ada");
  await page.goto("/me");
  await context.clearCookies();
  await page.getByRole("link", { name: "Export CSV" }).click();
  await expect(page.locator("#message")).toContainText("nothing was exported");
});

test("on a phone, the wait after too many tries is in view and has the focus", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await signUp(page, "Ada");
  for (let i = 0; i < 10; i++) await page.request.post("/account/delete", { form: { password: "not the one" } });
  await page.goto("/account");
  await page.locator("#delete-password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Try again in 15 minutes")).toBeFocused();
  await expect(page.getByText("Try again in 15 minutes")).toBeInViewport({ ratio: 1 });
});

/** A double click at its worst: the server has done the first click's work, and the browser drops that reply. */
async function doubleClick(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  const { x, y } = await button.boundingBox();
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const served = new Promise((resolve) => {
    let held = false;
    page.route("**", (route) => {
      const request = route.request();
      if (held || request.method() !== "POST" || !request.isNavigationRequest()) return route.fallback();
      held = true;
      const headers = { cookie, "content-type": request.headers()["content-type"] };
      resolve(fetch(request.url(), { method: "POST", headers, body: request.postData(), redirect: "manual" }));
    });
  });
  await page.mouse.click(x + 10, y + 10);
  expect((await served).status).toBe(303);
  await Promise.all([page.waitForEvent("load"), page.mouse.click(x + 10, y + 10)]);
  await page.unrouteAll();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "with no scripts", () => {
    test.use({ javaScriptEnabled, serviceWorkers: "block" });

    test("every account form bears a double click, a reload and Back", async ({ page }) => {
      const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(text);
      /** Returns what a result says, which a reload, and Back from the next page, must say again. */
      const lasting = async (selector) => {
        const text = await page.locator(selector).textContent();
        await page.reload();
        await expect(page.locator(selector)).toHaveText(text);
        await page.goto("/guide");
        await page.goBack();
        await expect(page.locator(selector)).toHaveText(text);
        return text;
      };
      await page.goto("/signup");
      await fill("Name", "Ada");
      await fill("Password", PASSWORD);
      await doubleClick(page, "Create account");
      const first = await lasting("#recovery-code");
      await page.goBack();
      await page.getByRole("link", { name: "see it again" }).click();
      await expect(page.locator("#recovery-code")).toHaveText(first);

      await page.goto("/account");
      await page.locator("#code-password").fill(PASSWORD);
      await doubleClick(page, "Make a new code");
      const second = await lasting("#recovery-code");
      expect(second).not.toBe(first);

      await page.goto("/account");
      await doubleClick(page, "Sign out everywhere");
      expect(await lasting("#who")).toBe("Sign in");

      await page.goto("/recover");
      await fill("Name", "Ada");
      await fill("Recovery code", second);
      await fill("New password", `second ${PASSWORD}`);
      await doubleClick(page, "Reset password");
      expect(await lasting("#recovery-code")).not.toBe(second);

      await page.goto("/account");
      await page.locator("#change-password").fill(`second ${PASSWORD}`);
      await fill("New password", PASSWORD);
      await doubleClick(page, "Change password");
      expect(await lasting("#done")).toContain("Your password is changed");

      await doubleClick(page, "Sign out");
      await page.goto("/signin");
      await fill("Name", "Ada");
      await fill("Password", PASSWORD);
      await doubleClick(page, "Sign in");
      expect(await lasting("#who")).toBe("Ada");

      await page.goto("/account");
      await page.locator("#delete-password").fill(PASSWORD);
      await doubleClick(page, "Delete my account");
      expect(await lasting("h1")).toBe("Account deleted");
    });
  });
}

test("signing out in one tab signs the others out", async ({ page, context }) => {
  await signUp(page, "Ada");
  await signOut(await context.newPage());
  await expect(page.locator("#who")).toHaveText("Sign in");
});
