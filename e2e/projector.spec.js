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
  await expect(page.locator("#announcer")).toContainText(
    "Line 3 of hanoi(n=1, start=2, goal=1, spare=3), at depth 3. Called from line 5.",
  );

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

/** What a room sees: the name under each rod, and the disks in colour. */
const marks = (page) =>
  page.locator(".stage").evaluate((stage) => ({
    rods: [...stage.querySelectorAll("b")].map((b) => getComputedStyle(b, "::after").content.replaceAll('"', "")).join(" "),
    disks: [...stage.querySelectorAll(".disk")]
      .filter((disk) => getComputedStyle(disk).filter === "grayscale(0)")
      .map((disk) => disk.textContent)
      .join(" "),
  }));

test("the projector marks the waiting line, and the current call's rods and disks, until all return", async ({ page }) => {
  await page.goto("/watch?disks=3&step=1&view=projector");
  const waiting = page.locator("#program [data-waiting] code");
  await expectStep(page, "PageDown", 2);
  await expect(waiting).toHaveText(["hanoi(n-1, start, spare, goal)", "hanoi(3, 1, 3, 2)"]);
  expect(await marks(page)).toEqual({ rods: "start goal spare", disks: "1 2" });
  await expectStep(page, "PageDown", 3);
  await expect(waiting).toHaveText(["hanoi(n-1, spare, goal, start)", "hanoi(2, 1, 2, 3)"]);
  expect(await marks(page)).toEqual({ rods: "spare goal start", disks: "1" });

  await expectStep(page, "End", 7);
  await expect(waiting).toHaveCount(0);
  await expect(page.locator("#call-stack li > span")).toHaveText(["returned", "returned", "returned"]);
  await expect(page.locator("#call-stack code").first()).toHaveCSS("text-decoration-line", "line-through");
  await expect(page.locator("#function code").first()).toHaveCSS("text-decoration-line", "none");
  await expect(page.locator("#announcer")).toContainText("Every call has now returned.");
  expect(await marks(page)).toEqual({ rods: "none none none", disks: "1 2 3" });

  await page.goto("/watch?disks=3&rods=4&step=2&view=projector");
  await expectStep(page, "PageDown", 3);
  expect(await marks(page)).toEqual({ rods: "start none none goal", disks: "3" });
});

test("each argument stands under its name, and a small projector is legible", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const puzzle of ["disks=10&rods=4&step=27", "start=2222222221&step=2", "disks=3&step=1"]) {
    await page.goto(`/watch?view=projector&${puzzle}`);
    const edges = await page
      .locator("#calls code:visible")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.offsetLeft).join()));
    expect(new Set(edges).size, puzzle).toBe(1);
  }
  for (const text of [".rod b", ".disk", "#function code"]) {
    const size = await page.evaluate((s) => parseFloat(getComputedStyle(document.querySelector(s)).fontSize), text);
    expect(size, text).toBeGreaterThanOrEqual(25);
  }
});

test("Escape leaves full screen, and then the view", async ({ page }) => {
  await page.goto("/watch?disks=3&view=projector");
  await page.locator("#full-screen").click();
  await expect(page.locator("#full-screen")).toHaveAttribute("aria-pressed", "true");
  await expectStep(page, "PageDown", 1);
  await page.keyboard.press("Escape");
  await expect(page.locator("#full-screen")).toHaveAttribute("aria-pressed", "false");
  await page.waitForTimeout(300); // or it counts as the same press
  await expect(page).toHaveURL(/view=projector/);
  await page.keyboard.press("Escape");
  await expect(page.locator("#recursion")).toBeVisible();
  await expect(page.locator("#step")).toHaveValue("1");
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
  for (const puzzle of ["disks=10&step=1", "disks=10&rods=4&step=27", "disks=9&rods=5&step=27", "start=1111111113&step=1"]) {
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
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.locator("html").evaluate((html) => html.scrollWidth), puzzle).toBe(320);
  }
});
