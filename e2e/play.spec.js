import { PHONE, PLAIN_HOST } from "./support/browsers.js";
import { expect, expectBoard, expectSaved, keys, PERFECT, test } from "./support/fixtures.js";
import { pointOn } from "./support/hand.js";

test.use({ reducedMotion: "no-preference" });

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOn(page, from, 0.8)));
  await page.mouse.down();
  await page.mouse.move(...(to ? await pointOn(page, to, 0.3) : [2, 2]), { steps: 6 });
  await page.mouse.up();
}

test("Easy is won by mouse, anywhere in a column", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("#result")).toBeHidden();
  for (const [i, rod] of [...PERFECT.easy].entries()) await page.mouse.click(...(await pointOn(page, rod, i % 2 ? 0.05 : 0.95)));
  await expectBoard(page, { position: 3333, moves: 15, held: 0, par: 15 });
  await expect(page.locator("#review")).toBeVisible();
  const { score, stars, seconds } = await page.locator("#result").evaluate((result) => ({ ...result.dataset }));
  expect([Number(score), stars]).toEqual([10000 - seconds, "3"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Medium is won by fast taps, which neither zoom nor select", async ({ page, server }) => {
    await page.goto("/play/medium");
    const points = { 1: await pointOn(page, 1), 2: await pointOn(page, 2), 3: await pointOn(page, 3) };
    for (const rod of PERFECT.medium) await page.touchscreen.tap(...points[rod]);
    await expectSaved(page, server, PERFECT.medium, "/play/medium");
    await expect(page.locator("#result")).toHaveAttribute("data-stars", "3");
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection()), scrollY])).toEqual([1, "", 0]);
  });

  test("a tap shows no focus ring, and a double tap on Restart only asks", async ({ page, context }) => {
    await page.goto("/play/medium");
    await page.locator("#rod-1").tap();
    await expect(page.locator("#rod-1:focus:not(:focus-visible)")).toBeVisible();
    await keys(page, PERFECT.medium.slice(1, 20));
    await expect(page.locator(".rod:focus-visible")).toBeVisible();
    const cdp = await context.newCDPSession(page);
    const { x, y } = await page.locator("#restart").boundingBox();
    const now = Date.now() / 1000;
    // Too far apart for the browser to count them as a double click.
    const tap = async (offset, timestamp) => {
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + offset, y: y + 20 }], timestamp });
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    };
    await tap(20, now - 2);
    await tap(80, now - 1.7);
    await expect(page.locator("#announcer")).toContainText("Restart again");
    await expectBoard(page, { moves: 10 });
    await tap(20, now);
    await expectBoard(page, { moves: 0 });
  });
});

test("Hard is won by keyboard, and R restarts from the result", async ({ page, server }) => {
  await page.goto("/play/hard");
  await keys(page, PERFECT.hard);
  await expect(page.locator("#result")).toHaveAttribute("data-stars", "3");
  await expect(page.locator("#rod-4")).toBeFocused();
  await page.locator("#again").focus();
  await keys(page, "r");
  await expect(page.locator("#result")).toBeHidden();
  await expect(page.locator("#rod-1")).toBeFocused();
  await expectSaved(page, server, "", "/play/hard");
});

test("a drag always ends with an empty hand", async ({ page, server }) => {
  await page.goto("/play/easy");
  await drag(page, 1, 2);
  await drag(page, 1, 2);
  await expect(page.locator("#announcer")).toHaveText("Disk 2 can’t go on smaller disk 1.");
  await drag(page, 1, 0);
  await drag(page, 3, 1);
  await page.locator("#rod-2").click();
  await drag(page, 1, 3);
  await expectSaved(page, server, ["12", "121", "11", "3", "2", "213"].join(""));
  await expectBoard(page, { position: 2311, held: 0, moves: 2 });
});

test("arrows, Enter, Space, Escape and U", async ({ page, server }) => {
  await page.goto("/play/easy");
  for (const key of ["ArrowRight", "Enter", "Escape", "Escape", "Space", "ArrowLeft", "Enter", "U", "Alt+1", "4"])
    await page.keyboard.press(key);
  await expect(page.locator("#rod-3")).toBeFocused();
  await expect(page.locator("#announcer")).toHaveText("There is no rod 4.");
  await expectSaved(page, server, "1113u");
});

test("keys work on other layouts, and a held key acts once", async ({ page, server }) => {
  await page.goto("/play/easy");
  for (const init of [
    { key: "&", code: "Digit1" },
    { key: "ArrowDown", code: "Numpad2" },
    { key: "г", code: "KeyU" },
    { key: "p", code: "KeyR" },
    { key: "1", repeat: true },
    { key: "3", code: "Digit1" },
  ]) {
    await page.locator("body").dispatchEvent("keydown", init);
  }
  await expectSaved(page, server, "12u3");
});

test("a stray R does not cost a long game", async ({ page }) => {
  await page.goto("/play/medium");
  await keys(page, `${PERFECT.medium.slice(0, 20)}r`);
  await expect(page.locator("#announcer")).toContainText("Restart again to give up these 10 moves");
  await keys(page, `${PERFECT.medium.slice(20, 22)}r`);
  await expectBoard(page, { moves: 11 });
  await page.locator("#restart").click();
  await expectBoard(page, { moves: 0, position: 111111 });
});

test("a double click on Restart does not answer its own question", async ({ page }) => {
  await page.goto("/play/medium");
  await keys(page, PERFECT.medium.slice(0, 20));
  await page.locator("#restart").dblclick();
  await expect(page.locator("#announcer")).toContainText("Restart again");
  await expectBoard(page, { moves: 10 });
});

test("a game and its clock survive a reload, another level and a restart of the server", async ({ page, server }) => {
  await page.goto("/play/easy");
  await keys(page, "12132");
  await expectSaved(page, server, "12132");
  await page.waitForTimeout(2000); // from here, since the server's clock is behind by as long as the first upload took
  await page.getByRole("link", { name: "Hard" }).click();
  await page.evaluate(() => localStorage.clear());
  await server.stop();
  await server.start();
  await page.getByRole("link", { name: "Easy" }).click();
  await expectBoard(page, { position: 2311, held: 2, moves: 2 });
  expect(await page.locator("#timer").textContent()).not.toMatch(/0:0[01]/);
});

test("times never run backwards when the device's clock does", async ({ page, link, server }) => {
  await page.goto(`${link.url}/play/easy`);
  await keys(page, "12", 50);
  await page.evaluate(() => {
    const real = Date.now;
    Date.now = () => real() - 3_600_000;
  });
  await keys(page, "13", 50);
  await expectSaved(page, server, "1213");
  const times = link.syncs.flatMap(({ fields }) => fields.times.split(" ").map(Number));
  expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
});

test("the switches are saved, and shortcuts can be turned off", async ({ page, server }) => {
  await page.goto("/play/easy");
  await page.getByRole("switch", { name: "Show timer" }).click();
  await page.getByRole("switch", { name: "Single-key shortcuts" }).click();
  await page.reload();
  await expect(page.locator("#timer")).toBeHidden();
  await keys(page, "12");
  await page.locator("#rod-1").press("Enter");
  await expectSaved(page, server, "1");
});

const markup = (page) =>
  page.locator("#board").evaluate((board) =>
    [
      board,
      ...board.querySelectorAll(".rod, .disk, #result, #result:not([hidden]) :is(.stars, #verdict, #tally, #score, #arithmetic)"),
    ].map((element) => [
      element.children.length ? "" : element.textContent,
      [...element.attributes]
        .filter(({ name }) => !/^(class|data-(log|times|age))$/.test(name))
        .map(({ name, value }) => `${name}=${value}`)
        .sort(),
    ]),
  );

test("every click is swapped in, and the swap changes nothing that the page drew", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  await page.evaluate(() => {
    window.swaps = 0;
    document.addEventListener("htmx:after:swap", () => window.swaps++);
  });
  for (const [i, input] of [...`2u1112123uu${PERFECT.easy}`].entries()) {
    let answer;
    const until = new Promise((resolve) => {
      answer = resolve;
    });
    link.fault = () => ({ until });
    await keys(page, input);
    const drawn = await markup(page);
    answer();
    await page.waitForFunction((n) => window.swaps === n, i + 1);
    expect(await markup(page)).toEqual(drawn);
  }
  await expect(page.locator("#review")).toBeVisible();
});

test("at 15 keys a second over 150 ms, nothing is lost, reordered or seen to jump back", async ({ page, link, server }) => {
  await page.goto(`${link.url}/play/medium`);
  link.fault = () => ({ delay: 150 });
  await page.evaluate(() => {
    const board = document.getElementById("board");
    const state = () => `${board.dataset.position} ${board.dataset.held} ${board.dataset.moves}`;
    Object.assign(window, { typed: [state()], seen: [state()] });
    addEventListener("keydown", () => window.typed.push(state())); // after the game's own listener, in the same task
    new MutationObserver(() => window.seen.at(-1) !== state() && window.seen.push(state())).observe(board, { attributes: true });
  });
  await keys(page, PERFECT.medium, 1000 / 15);
  await expectSaved(page, server, PERFECT.medium, "/play/medium");
  await expect(page.locator("#review")).toBeVisible();
  const { typed, seen } = await page.evaluate(() => ({ typed: window.typed, seen: window.seen }));
  expect(new Set(typed).size).toBe(PERFECT.medium.length + 1);
  expect(seen).toEqual(typed);
});

const BUDGET = 55_000; // of the 60 KB that a level may take, the rest is room for what comes next

test("a first load keeps to its budget and to its origin", async ({ browser, link }) => {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));

  const origin = link.url.replace("127.0.0.1", PLAIN_HOST);
  await page.goto(`${origin}/play/easy`, { waitUntil: "networkidle" });
  await page.evaluate(() => fetch(document.querySelector("[rel=manifest]").href)); // a browser with a window asks for it
  const bytes = (type) => link.traffic.filter((r) => type.test(r.type)).reduce((sum, r) => sum + r.bytes, 0);
  expect(bytes(/./)).toBeLessThanOrEqual(BUDGET);
  expect([...origins]).toEqual([origin]);

  // Another language has the same files and elements, so only its text can make it larger.
  const assets = bytes(/css|script|image/);
  const load = async (code) => {
    link.traffic = [];
    const headers = { "Accept-Language": code, "Accept-Encoding": "gzip" };
    const html = await (await fetch(`${link.url}/play/easy`, { headers })).text();
    await (await fetch(`${link.url}/manifest.webmanifest`, { headers })).text();
    return html.match(/<\w+|\/static\/[\w/.-]+/g).sort();
  };
  const inEnglish = await load("en");
  for (const code of await page.locator("#languages [lang]").evaluateAll((links) => links.map(({ lang }) => lang))) {
    expect(await load(code), code).toEqual(inEnglish);
    console.log(`first load in ${code}: ${assets + bytes(/./)} bytes`);
    expect(assets + bytes(/./), code).toBeLessThanOrEqual(BUDGET);
  }
  await context.close();
});
