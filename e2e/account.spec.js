import { PLAIN_HOST } from "./support/browsers.js";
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
  await expect(page.getByRole("checkbox")).toBeChecked();
  await submitCredentials(page, " Zoë <b> ");
  await page.locator("#continue").click();
  await expect(page.locator("#standing")).toContainText("Personal best! Rank 1.");
  const score = Number(await page.locator("#result").getAttribute("data-score"));

  await page.getByRole("link", { name: "Medium", exact: true }).click();
  await expectBoard(page, { position: 211111, held: 1 });
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page).toHaveURL(/leaderboard\/medium$/);
  await page.getByRole("link", { name: "Easy" }).click();
  await expect(page.locator("tbody tr")).toHaveText([new RegExp(`^1\\s*Zoë <b>.*${score.toLocaleString("en")}\\s*15 / 15`)]);
  await page.locator("#who").click();
  await expect(page.locator("#history tbody tr")).toHaveCount(1);
});

test("with the box unticked, a guest's wins stay out of the account", async ({ page, server }) => {
  await page.goto("/play/easy");
  await winRanked(page);
  await page.getByRole("link", { name: "Sign in to post this score" }).waitFor();
  await page.goto("/signup");
  await page.getByRole("checkbox").uncheck();
  await submitCredentials(page, "Ada");
  await page.locator("#continue").click();
  await expectBoard(page, { position: 1111 });
  await keys(page, "12");
  await expectSaved(page, server, "12");
  expect(await exportedGames(page)).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a recovery code resets a password, and the account is deleted", async ({ page }) => {
    await page.goto("/signup");
    await submitCredentials(page, "Ada");
    const code = await page.locator("#recovery-code").textContent();
    await signOut(page);
    await page.goto("/me");
    await page.getByRole("link", { name: "Forgot your password?" }).click();
    await page.getByLabel("Name", { exact: true }).fill("ADA");
    await page.getByLabel("Recovery code").fill(code.toLowerCase());
    await page.getByLabel("New password").fill(`new ${PASSWORD}`);
    await page.keyboard.press("Enter");
    await expect(page.locator("#recovery-code")).not.toHaveText(code);
    await page.locator("#continue").click();
    await page.getByRole("link", { name: "Account" }).click();
    await page.locator("#delete-password").fill(`new ${PASSWORD}`);
    await page.keyboard.press("Enter");
    await expect(page.locator("h1")).toHaveText("Account deleted");
  });
});

test("signing out in one tab signs the others out", async ({ page, context }) => {
  await signUp(page, "Ada");
  await signOut(await context.newPage());
  await expect(page.locator("#who")).toHaveText("Sign in");
});
