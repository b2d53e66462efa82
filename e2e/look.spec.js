import { PHONE } from "./support/browsers.js";
import { expect, expectBoard, keys, PERFECT, test } from "./support/fixtures.js";

const still = (page) => page.waitForFunction(() => !document.getAnimations().length);
const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("no notice, hint or long message moves the board, and the win leaves the tower in view", async ({ page, context }) => {
      await page.goto("/play/easy");
      const rods = await boxes(page, "#board .rod");
      const [largest] = await boxes(page, "#board [data-disk='4']");
      await context.setOffline(true);
      await keys(page, "12");
      await expect(page.locator("#connection")).toContainText("offline");
      expect(await boxes(page, "#board .rod")).toEqual(rods);
      await context.setOffline(false);
      await keys(page, "b");
      expect(await boxes(page, "#board .rod")).toEqual(rods);
      await keys(page, "h");
      await expect(page.locator("#unranked")).toHaveText("Not ranked");
      expect(await boxes(page, "#board .rod")).toEqual(rods);

      await keys(page, PERFECT.easy.slice(2));
      await page.locator("#review").waitFor();
      await expect(page.locator("#unranked")).toBeVisible();
      await expect(page.locator("#result")).toBeInViewport({ ratio: 0.99 });
      const [base] = await boxes(page, "#board [data-disk='4']");
      const [card] = await boxes(page, "#result");
      expect(base.width).toBeCloseTo(largest.width);
      expect(Math.abs(base.top - largest.top)).toBeLessThan(1);
      expect(card.right).toBeLessThan(base.left);
      const [counters] = await boxes(page, ".counters");
      expect(card.top).toBeGreaterThanOrEqual(counters.bottom);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit shows the rule and how to move, and the menu leads everywhere", async ({ page }) => {
    await page.goto("/");
    for (const part of ["#rule", "#first-move", "header [href='/daily']"]) await expect(page.locator(part)).toBeInViewport();
    await expect(page.locator("#typed")).not.toBeInViewport();
    await page.locator("#rod-1").tap();
    await expect(page.locator("#first-move")).toBeHidden();

    await page.locator("#sound-switch").focus();
    await page.keyboard.press("Tab");
    await expect(page.locator("#move")).toBeFocused();
    for (const part of ["#move", "#board", "#announcer"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });

    await page.getByText("Menu").tap();
    await page.getByRole("link", { name: "Leaderboard" }).tap();
    await expect(page).toHaveURL(/leaderboard\/easy$/);
  });

  test("sound is off until chosen, remembered, and lower for a larger disk", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { notes: [], buzzes: [] });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.notes.push(this.frequency.value);
        start.call(this, when);
      };
      navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    });

    await page.goto("/play/easy");
    await keys(page, "12");
    expect(await page.evaluate(() => [window.notes, window.buzzes.length])).toEqual([[], 2]);

    await page.getByRole("switch", { name: "Sound" }).tap();
    await page.getByRole("switch", { name: "Vibration" }).tap();
    await page.reload();
    const pitchOf = async (inputs) => {
      await keys(page, inputs);
      await page.waitForFunction(() => window.notes.length === 3); // the lift, and the two of a knock
      return page.evaluate(() => window.notes.splice(0)[1]);
    };
    const [second, first] = [await pitchOf("13"), await pitchOf("23")];
    expect(second).toBeLessThan(first);
    expect(await page.evaluate(() => window.buzzes)).toEqual([]);
  });
});

test("an input forces no layout, and animates only transforms", async ({ page, context }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/play/easy");
  await keys(page, "12");
  await still(page);
  await page.evaluate(() => {
    Object.assign(window, { calls: 0, animated: new Set() });
    const count = (owner, name, part = "value") => {
      const real = Object.getOwnPropertyDescriptor(owner, name)[part];
      Object.defineProperty(owner, name, {
        [part](...values) {
          window.calls++;
          if (name === "animate") for (const frame of values[0]) for (const key in frame) window.animated.add(key);
          return real.apply(this, values);
        },
      });
    };
    count(Element.prototype, "getBoundingClientRect");
    count(Element.prototype, "animate");
    count(window, "getComputedStyle");
    count(HTMLElement.prototype, "offsetWidth", "get");
    count(Element.prototype, "clientWidth", "get");
  });
  await context.setOffline(true);
  await keys(page, "13u");
  const [calls, animated] = await page.evaluate(() => [window.calls, [...window.animated].sort()]);
  expect([calls, animated]).toEqual([3, ["easing", "offset", "transform"]]); // one journey an input, and no measuring
});

test("a tower on the wrong rod gets a word, and rods keep their order right to left", async ({ page }) => {
  await page.goto("/practice?disks=2");
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  await keys(page, "1221");
  await expect(page.locator("#announcer")).toHaveText("Disk 1 to rod 1.");
  await keys(page, "131232");
  await expect(page.locator("#announcer")).toHaveText(/^Disk 1 to rod 2\. The tower is on the wrong rod\. Move it to rod 3/);
  const [first, , third] = await boxes(page, "#board .rod");
  expect(first.left).toBeLessThan(third.left);
});

test("the counters go on after a translator has wrapped the page's text", async ({ page }) => {
  await page.goto("/play/easy");
  const skipped = await page.evaluate(() =>
    ["#moves", "#timer", ".disk", "kbd"].map((selector) => {
      const element = document.querySelector(selector);
      const wrapper = Object.assign(document.createElement("font"), { textContent: element.textContent });
      element.replaceChildren(wrapper); // as one does that ignores the attribute
      return !element.translate;
    }),
  );
  expect(skipped).toEqual([true, true, true, true]);
  await keys(page, "1213");
  await expect(page.locator("#moves")).toHaveText("2");
  await expect(page.locator("#timer")).not.toHaveText("0:00");
});

test("practice is set up on the picture, by dragging, tapping and keys", async ({ page }) => {
  await page.goto("/practice");
  await page.getByRole("link", { name: "Change" }).click();
  const [disk, rod] = [(n) => page.locator(`#picture [data-disk='${n}']`), (n) => page.locator("#picture .rod").nth(n - 1)];
  const position = page.getByLabel("Position", { exact: true });
  await page.getByRole("button", { name: "One disk more" }).click();
  await page.locator("#tower-rods").selectOption("4");
  await disk(4).dragTo(rod(2));
  await expect(position).toHaveValue("1112");
  await disk(2).click();
  await rod(4).click();
  await expect(position).toHaveValue("1412");
  await rod(1).focus();
  for (const key of ["Enter", "Enter", "ArrowRight", "ArrowRight", "Space", "1"]) await page.keyboard.press(key);
  await expect(position).toHaveValue("1432");
  await expectBoard(page, { position: 111, held: 0 });
  await page.getByRole("button", { name: "Use this position" }).click();
  await expect(page).toHaveURL(/\/practice\?rods=4&start=1432$/);
});
