import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, expectBoard, expectSaved, keys, PERFECT } from "./support/fixtures.js";
import { OldFirefox } from "./support/marionette.js";

/** Runs in a page. For each disk, the rod that it is drawn over, or why it cannot be seen. */
function seenPosition() {
  const box = (element) => element.getBoundingClientRect();
  const rods = [...document.querySelectorAll("#board .rod")].map(box);
  let smaller = 20;
  return [...document.querySelectorAll("#board .disk")]
    .map((disk) => {
      const { left, width, height } = box(disk);
      const { backgroundColor, backgroundImage } = getComputedStyle(disk);
      if (backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none") return "(unpainted)";
      if (width <= smaller || height < 12) return "(too small)";
      smaller = width;
      return rods.findIndex((rod) => rod.left < left + width / 2 && left + width / 2 < rod.right) + 1;
    })
    .join("");
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use) => {
    const firefox = new OldFirefox();
    await use(firefox);
    await firefox.stop();
  },
});

test("Firefox 102 shows the board, gives a hint, wins offline and reconnects @slow", async ({ server, firefox }) => {
  test.skip(!process.env.FIREFOX_102, "FIREFOX_102 names no browser");
  const read = (id, property = "textContent") => firefox.evaluate((id, name) => document.getElementById(id)[name], id, property);
  const seen = () => expect.poll(() => firefox.evaluate(seenPosition));
  await firefox.start(process.env.FIREFOX_102);
  expect(firefox.version).toMatch(/^102\./);
  await firefox.send("Navigate", { url: `${server.url}/play/easy` });
  await seen().toBe("1111");
  await firefox.evaluate(() => document.addEventListener("htmx:after:swap", () => (document.title = "swapped")));
  for (const rod of PERFECT.easy.slice(0, 6)) await firefox.click(`#rod-${rod}`);
  await seen().toBe("3311");
  await expect.poll(() => firefox.evaluate(() => document.title)).toBe("swapped");
  await firefox.click("#timer-switch");
  expect(await firefox.evaluate(() => getComputedStyle(document.getElementById("timer")).visibility)).toBe("hidden");
  await firefox.click("#timer-switch");
  await firefox.screenshot(test.info().outputPath("playing.png"));

  await expect.poll(() => firefox.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await server.stop();
  await firefox.send("Navigate", { url: `${server.url}/play/easy` });
  await seen().toBe("3311");
  await firefox.type("h");
  await expect.poll(() => read("advice")).toContain("Move disk 3 from rod 1 to rod 2.");
  await firefox.type(PERFECT.easy.slice(6));
  await expect.poll(() => read("announcer")).toContain("Solved in 15 moves");
  await server.start();
  await expect.poll(() => read("connection"), { timeout: 45_000 }).toContain("1 result saved.");
  await seen().toBe("3333");
  await firefox.screenshot(test.info().outputPath("won.png"));
});

test.describe("the plain forms play a board that can be seen", () => {
  test.use({ serviceWorkers: "block" });

  async function expectPlainPlay(page) {
    await page.goto("/play/easy");
    for (const [rod, held] of [
      [1, 1],
      [3, 0],
    ]) {
      await page.locator(`#rod-${rod}`).click();
      await page.waitForURL(new RegExp(`focus=rod-${rod}`));
      await expectBoard(page, { held });
    }
    await page.getByLabel("Type a move").fill("1 2");
    await page.keyboard.press("Enter");
    await page.waitForURL(/focus=move/);
    await expect.poll(() => page.evaluate(seenPosition)).toBe("3211");
  }

  test("where the script fails to load", async ({ page }) => {
    await page.route("**/js/pages/game.js", (route) => route.abort());
    await expectPlainPlay(page);
  });

  test("in a browser below the floor", async ({ page }) => {
    await page.addInitScript(() => {
      // As in Safari 15.3, which can read the script.
      delete window.structuredClone;
      delete Array.prototype.at;
      addEventListener("error", (event) => /plain forms/.test(event.message) && event.preventDefault());
    });
    await expectPlainPlay(page);
  });
});

test("a game is played and saved though htmx fails to load", async ({ page, link, server }) => {
  link.fault = ({ url }) => url.includes("htmx") && { status: 404 };
  await page.goto(`${link.url}/play/easy`);
  await keys(page, "1213");
  await expectSaved(page, server, "1213");
  await expectBoard(page, { position: 2311 });
});

test("w3m shows where the disks are, and wins", async ({ server }) => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const screen = (name) => readFileSync(join(folder, name), "utf8");
  // Keys as a player would press them: search for the field's label, Tab into it, type, Tab to Go.
  const move = (rods) => `g/Type a move\r\t\r${rods}\r\t\r`;
  const save = (name) => `S${name}\r`;
  const [first, ...rest] = PERFECT.easy.match(/../g).map(move);
  const w3m = spawnSync("script", ["-qec", `w3m -O UTF-8 -cookie -no-proxy ${server.url}/play/easy`, "/dev/null"], {
    cwd: folder,
    env: { ...process.env, HOME: folder, TERM: "xterm" },
    input: `${first}${save("first")}${rest.join("")}${save("won")}Q`,
    timeout: 60_000,
  });
  expect(w3m.status).toBe(0);
  expect(screen("first")).toMatch(/Rod 1: disks 4, 3, 2.*Rod 2: disk 1.*Rod 3, goal: empty/s);
  expect(screen("won")).toMatch(/Rod 3, goal: disks 4, 3, 2, 1.*Solved in 15 moves/s);
});
