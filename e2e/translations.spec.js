import { parseTyped } from "../static/js/engine/typed.js";
import { expect, expectBoard, expectSaved, keys, PERFECT, readJSON, test, workerReady } from "./support/fixtures.js";

const switchTo = async (page, code) => {
  await page.locator("#languages summary").click();
  await page.locator(`#languages [lang=${code}]`).click();
  await expect(page.locator("html")).toHaveAttribute("lang", code);
};

test("typed moves are read as the server reads them", async ({ server }) => {
  const wordsOf = async (language) => {
    const html = await (await fetch(`${server.url}/play/easy?lang=${language}`)).text();
    const json = (attribute) =>
      [...html.matchAll(new RegExp(`<script[^>]*${attribute}[^>]*>(.*?)</script>`, "gs"))].map(([, text]) => JSON.parse(text));
    return { vocabularies: json("vocabularies")[0], sections: Object.assign(...json("words")) };
  };
  for (const { typed, rods, language = "en", position = "1111", ...want } of readJSON("internal/play/testdata/typed.json")) {
    const words = await wordsOf(language);
    const { mistake, values, ...read } = parseTyped(typed, { rods, position }, words.vocabularies);
    const message = mistake && words.sections.typed[mistake.split(".")[1]].replace(/\{(\w+)\}/g, (_, blank) => values[blank]);
    expect({ ...read, mistake: message }, typed).toEqual(want);
  }
});

test("a change of language disturbs no game, leaves another tab whole, and reaches the offline pages", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/practice?rods=3&start=1213");
  await keys(page, "12");
  await page.goto("/play/easy?fresh=1");
  await keys(page, "12");
  await workerReady(page);
  const other = await context.newPage();
  await other.goto("/play/hard");
  await switchTo(page, "ru");
  await expectBoard(page, { position: "2111", moves: 1 });
  await page.locator("#hint").click();
  await expect(page.locator("#advice")).toHaveText("Перенеси диск 2 со стержня 1 на стержень 3. Осталось 14 ходов.");

  await Promise.all([other.waitForResponse("**/sync"), keys(other, "14")]);
  await expectSaved(other, server, "14", "/play/hard");
  await expect(other.locator("#rod-4")).toHaveAttribute("aria-label", "Rod 4, goal: disk 1");

  const keptIn = () => page.evaluate(async () => (await caches.match("/offline/shell")).headers.get("Content-Language"));
  await expect.poll(keptIn).toBe("ru");
  await server.stop();
  await page.goto("/practice?rods=3&start=1213");
  await expect(page.locator("#title")).toContainText("Тренировка");
  await page.goto("/play/easy");
  await page.locator("#move").fill("с 1 на 3");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toHaveText("Диск 2 на стержень 3.");

  await page.locator("#languages summary").click();
  await page.locator("#languages [lang=de]").click();
  await expect(page).toHaveURL(/language\/de\?next=%2Fplay%2Feasy%3Fgame/);
  await page.locator("#way-back").click();
  await expectBoard(page, { position: "2311", moves: 2 });
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a change of language keeps what was pasted into the checker, and Enter changes no language", async ({ page }) => {
    await page.goto("/check");
    await switchTo(page, "fr");
    await expect(page.locator("#verdict")).toHaveCount(0);
    await page.locator("#moves").fill("A to C");
    await switchTo(page, "de");
    await expect(page.locator("#moves")).toHaveValue("A to C");
    await page.locator("#disks").fill("2");
    await page.keyboard.press("Enter");
    await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "unfinished");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("in Arabic the rods, their keys and the replay run left to right, and a swap changes no words", async ({ page, link }) => {
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  const said = () => page.locator("#position, #tally, #score, #arithmetic").allTextContents();
  let letRepliesThrough;
  const until = new Promise((resolve) => {
    letRepliesThrough = resolve;
  });
  link.fault = ({ url }) => url === "/sync" && { until };
  await page.goto(`${link.url}/play/easy?lang=ar`);
  expect(await left("#undo")).toBeGreaterThan(await left("#hint"));
  expect(await left("#rod-1")).toBeLessThan(await left("#rod-3"));
  await page.locator("#rod-1").press("ArrowRight");
  await expect(page.locator("#rod-2")).toBeFocused();
  await keys(page, `12u12u12u${PERFECT.easy}`);
  const before = await said();
  letRepliesThrough();
  await page.locator("#review").waitFor();
  expect(await said()).toEqual(before);
  await page.goto("/watch?lang=ar");
  expect(await left("#back")).toBeLessThan(await left("#forward"));
});

test("shortcuts work on other layouts, and an IME's Enter sends nothing", async ({ page, context }) => {
  await page.goto("/play/easy?lang=ja");
  const press = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  // AZERTY, Russian, Arabic, Hindi and an IME.
  for (const [one, two, undo] of ["&éu", "12г", "١٢ع", "१२ह", ["Process", "Process", "Process"]]) {
    await press(one, "Digit1");
    await press(two, "Digit2");
    await expectBoard(page, { position: "2111" });
    await press(undo, "KeyU");
    await expectBoard(page, { position: "1111" });
  }
  await press("لا", "KeyB");
  await expect(page.locator("#announcer")).toContainText("。ぼう2");
  await press("ू", "KeyT");
  await expect(page.locator("#announcer")).toContainText("タイム");

  const ime = await context.newCDPSession(page);
  await page.locator("#move").focus();
  await ime.send("Input.imeSetComposition", { text: "１から２", selectionStart: 4, selectionEnd: 4 });
  await page.keyboard.press("Enter");
  await expect(page.locator("#move")).toHaveValue("１から２");
  await ime.send("Input.insertText", { text: "１から３。" });
  await page.keyboard.press("Enter");
  await expectBoard(page, { position: "3111" });
});

test("no page is wider than a small phone in German, French, Russian, Arabic, Hindi or Japanese @slow", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker); // it would only slow each visit
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/play/easy");
  await keys(page, `12u${PERFECT.easy}`);
  const review = await page.locator("#review").getAttribute("href");
  const pages = ["/play/easy", "/daily", "/practice", "/learn", "/learn/10", "/towers", "/guide", "/watch", "/me", "/signup"];
  for (const code of ["de", "fr", "ru", "ar", "hi", "ja"]) {
    await page.goto(`/language/${code}`);
    for (const address of [...pages, "/leaderboard/tower-5", review]) {
      await page.goto(address);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${address} in ${code}`).toBe(320);
    }
  }
});

test("in every language a small phone keeps the levels, the controls and the header to one row each", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  await page.goto("/play/medium");
  const codes = await page.locator("#languages [lang]").evaluateAll((links) => links.map(({ lang }) => lang));
  expect(codes).toHaveLength(10);
  for (const code of codes) {
    await page.goto(`/language/${code}?next=/play/medium`);
    expect.soft(await top(".tabs a:last-child"), `the levels in ${code}`).toBe(await top(".tabs a:first-child"));
    expect.soft(await top("#sound-switch"), `the controls in ${code}`).toBe(await top("#undo"));
    await page.locator("#move").focus();
    expect.soft(await top("#typed"), `the move field in ${code}`).toBeGreaterThan((await top("#announcer")) + 40);
    await page.setViewportSize({ width: 360, height: 640 });
    expect.soft(await top("main"), `the header in ${code}`).toBeLessThan(55);
    await page.setViewportSize({ width: 568, height: 320 });
    expect.soft(await top("#rule"), `the levels and counters in ${code}, on its side`).toBeLessThan(100);
    await page.setViewportSize({ width: 320, height: 568 });
  }
});
