import { execFileSync } from "node:child_process";
import { axeViolations } from "./support/axe.js";
import { PHONE } from "./support/browsers.js";
import { binary } from "./support/build.js";
import { expect, signUp, test, winRanked } from "./support/fixtures.js";

test.use({ viewport: PHONE.viewport });

test("a moderator removes a score and resets a password, on pages that pass axe", async ({ page, server }) => {
  const check = async () => {
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  };
  const name = "W".repeat(32);
  await signUp(page, "Mo");
  for (const command of [
    ["add-moderator", "Mo"],
    ["add-player", name],
  ])
    execFileSync(binary("hanoi"), command, { cwd: server.folder });
  await winRanked(page);
  await page.locator("#review").waitFor();

  await page.goto("/leaderboard/easy");
  await page.getByRole("link", { name: "Remove" }).click();
  await check();
  await page.getByRole("button", { name: "Remove score" }).dblclick();
  await expect(page.locator("#news")).toBeFocused(); // the score was her own
  await expect(page.locator("#done")).toBeVisible();

  await page.goto("/admin");
  await page.getByLabel("Find a player").fill("ww");
  await page.keyboard.press("Enter");
  await page.locator("#found").waitFor();
  await check();
  await page.locator("#found").getByRole("link", { name }).click();
  await page.getByRole("button", { name: "Reset password" }).dblclick();
  const password = await page.locator("#new-password").textContent();
  await page.reload();
  await expect(page.locator("#new-password")).toHaveText(password);
  await expect(page.locator("#actions li")).toHaveCount(2);
  await check();
});
