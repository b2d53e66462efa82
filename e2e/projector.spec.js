import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

async function expectStep(page, key, step) {
  await page.keyboard.press(key);
  await expect(page.locator("#step"), key).toHaveValue(String(step));
}

test("a clicker steps the projector wherever the focus is, and the address keeps the step", async ({ page }) => {
  await page.goto("/watch?disks=3&step=1&go=back");
  await page.getByRole("link", { name: "Projector view" }).click();
  await page.locator("#clicker-keys").waitFor();
  const entries = await page.evaluate(() => history.length);
  const steps = { PageDown: 1, ArrowRight: 2, ArrowDown: 3, Space: 4, PageUp: 3, ArrowLeft: 2, ArrowUp: 1, End: 7, Home: 0 };
  for (const [key, step] of Object.entries(steps)) await expectStep(page, key, step);

  await page.locator("#reset").click();
  await expectStep(page, "Space", 1);
  await page.locator("#full-screen").click();
  await expectStep(page, "Space", 2);
  await expect(page.locator("#full-screen")).toHaveAttribute("aria-pressed", "true");
  for (const [i, id] of ["#step", "#speed"].entries()) {
    await page.locator(id).focus();
    await expectStep(page, "PageDown", 3 + i);
  }
  await page.locator("#back").focus();
  await expectStep(page, "Space", 3);
  await page.locator("#forward").focus();
  await expectStep(page, "Space", 4);
  await expectStep(page, "Space", 5);
  await expect(page.locator("#announcer")).toContainText("Line 3 of hanoi(1, 2, 1, 3), at depth 3.");

  await expect(page).toHaveURL(/step=5/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const drawn = await page.locator("#program").innerHTML();
  const sent = await page.evaluate(async () => {
    const html = await (await fetch(location.href)).text();
    return new DOMParser().parseFromString(html, "text/html").getElementById("program").innerHTML;
  });
  expect(drawn).toBe(sent);
  await page.getByRole("link", { name: "Leave projector view" }).click();
  await expect(page.locator("#recursion")).toBeVisible();
  await expect(page.locator("#step")).toHaveValue("5");
});

test("plain /watch steps by keys, but leaves scrolling and fields theirs", async ({ page }) => {
  await page.goto("/watch?disks=4&step=1&go=forward");
  await page.locator("#forward").blur();
  await expectStep(page, "ArrowRight", 3);
  await expect(page).toHaveURL("/watch?disks=4&step=3");
  await expectStep(page, "PageDown", 3);
  await page.waitForFunction(() => scrollY > 0);
  await page.getByLabel("Disks", { exact: true }).focus();
  await expectStep(page, "ArrowLeft", 3);
  await page.locator("#forward").focus();
  await expectStep(page, "PageDown", 4);
});

test("the deepest stacks fit a projector with no scrolling", async ({ page }) => {
  for (const puzzle of ["disks=10&step=1", "disks=10&rods=4&step=27", "start=2222222221&step=1"]) {
    await page.goto(`/watch?view=projector&${puzzle}`);
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const size = await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(size, puzzle).toEqual([width, height]);
    }
  }
});
