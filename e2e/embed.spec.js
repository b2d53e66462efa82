import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, PLAIN_HOST, wholeChromiumPath } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";

/** Opens a page of another site that holds some markup, and gathers the messages that it gets. */
async function openCoursePage(page, markup) {
  const script = "<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>";
  const course = createServer((_, reply) => reply.setHeader("Content-Type", "text/html; charset=utf-8").end(script + markup));
  await new Promise((listening) => course.listen(0, "127.0.0.1", listening));
  await page.goto(`http://${PLAIN_HOST}:${course.address().port}/`);
  course.close();
  return page.frames()[1];
}

for (const sandbox of ["", 'sandbox="allow-scripts allow-forms"']) {
  test(`copied embed code plays on another site by keyboard, and keeps nothing ${sandbox}`, async ({ browser, page }) => {
    await page.goto("/practice?disks=2&lang=de");
    await page.locator("#copy-embed").click();
    await expect(page.locator("#copy-embed")).toHaveText("Code kopiert");
    const code = await page.locator("#embed-code").inputValue();

    const context = await browser.newContext({ reducedMotion: "reduce" });
    const course = await context.newPage();
    const faults = [];
    course.on("pageerror", (error) => faults.push(error.message));
    course.on("request", (request) => /sync|readyz|sw\.js/.test(request.url()) && faults.push(request.url()));
    const frame = await openCoursePage(course, code.replace("<iframe", `<iframe ${sandbox}`));
    await frame.locator("#rod-1").focus();
    await course.keyboard.type("h");
    await expect(frame.locator("#advice")).toBeVisible();
    await course.keyboard.type("121323");
    await expect(frame.locator("#verdict")).toHaveText(/Perfekt/);
    await frame.locator("#again").focus();
    await course.keyboard.type("r12");
    await expect(frame.locator("#board")).toHaveAttribute("data-position", "21");
    expect(await course.evaluate("messages")).toMatchObject([
      { type: "hanoi:win", start: "11", moves: 3, par: 3, assisted: true },
    ]);
    expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
    if (!sandbox) expect(await frame.evaluate(() => localStorage.length)).toBe(0);
    expect(faults).toEqual([]);
    await context.close();
  });
}

test("a board plays in a browser that blocks third parties' storage", async ({ server }) => {
  const profile = join(server.folder, "profile");
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 1 } }));
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions, executablePath: wholeChromiumPath() });
  const course = await context.newPage();
  const frame = await openCoursePage(course, `<iframe src="${server.url}/embed/play?disks=2"></iframe>`);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow("denied");
  await frame.locator("#rod-1").focus();
  await course.keyboard.type("121323");
  await expect.poll(() => course.evaluate("messages")).toMatchObject([{ type: "hanoi:win", moves: 3 }]);
  await context.close();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false, viewport: { width: 280, height: 280 } });

  test("with no script a frame keeps the focus from press to press, and fits", async ({ page, server }) => {
    for (const [address, button, attribute, states] of [
      ["play?disks=2", "#rod-1", "data-held", ["1", "0"]],
      ["watch?disks=2", "#forward", "data-position", ["21", "23"]],
    ]) {
      await page.goto(`/embed/${address}`);
      await expect(page.locator("footer")).toBeInViewport({ ratio: 1 });
      const frame = await openCoursePage(page, `<iframe src="${server.url}/embed/${address}"></iframe>`);
      await frame.locator(button).focus();
      for (const state of states) {
        await page.keyboard.press("Enter");
        await expect(frame.locator("#board")).toHaveAttribute(attribute, state);
        await expect(frame.locator(button)).toBeFocused();
      }
    }
  });
});

const PUZZLES = [
  "disks=5&lang=ar",
  "disks=6&rods=5&lang=de",
  "disks=3&rules=cyclic&lang=ru",
  "rods=4&start=11111&rules=hub&goal=43214&lang=de",
];

test("a board and a solution fit frames from 280 px up", async ({ page }) => {
  for (const [width, height] of [
    [280, 280],
    [280, 390],
    [280, 550],
    [570, 300],
    [640, 480],
    [1200, 700],
  ]) {
    await page.setViewportSize({ width, height });
    for (const address of PUZZLES.flatMap((puzzle) => [`play?${puzzle}`, `watch?${puzzle}`])) {
      await page.goto(`/embed/${address}`);
      const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      expect.soft(size, `${address} in ${width} by ${height}`).toEqual([width, height]);
    }
  }
  await page.goto("/embed/watch?disks=3&view=projector");
  await expect(page.locator("#autoplay")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("footer")).toBeInViewport({ ratio: 1 });
});

test("a solution plays in a sandboxed frame", async ({ page, server }) => {
  const frame = await openCoursePage(
    page,
    `<iframe sandbox="allow-scripts allow-forms" src="${server.url}/embed/watch?disks=2"></iframe>`,
  );
  await frame.locator("#autoplay").click();
  await expect(frame.locator("#board")).toHaveAttribute("data-position", "33");
});
