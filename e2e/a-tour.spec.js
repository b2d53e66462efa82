// Every page and state, under each check that applies to them all. These are the longest tests, so their file sorts first.
import { axeViolations } from "./support/axe.js";
import { PHONE } from "./support/browsers.js";
import { tourClass } from "./support/classroom.js";
import { expect, keys, PASSWORD, PERFECT, test, workerReady } from "./support/fixtures.js";

test.describe.configure({ timeout: 300_000 });

/** Runs check on each page, and glance on each lesser state: one that differs from a checked one only in its words. */
async function tour(page, server, { name, check, glance = async () => {} }) {
  const visit =
    (look) =>
    async (...addresses) => {
      for (const address of addresses) {
        await page.goto(address);
        await look(address);
      }
    };
  const [at, past] = [visit(check), visit(glance)];
  const press = async (...inputs) => {
    for (const input of inputs) {
      await keys(page, input);
      await glance(`after ${input}`);
    }
  };
  const submit = async (fields, next) => {
    for (const [selector, value] of Object.entries(fields)) await page.locator(selector).fill(value);
    await page.keyboard.press("Enter");
    await page.locator(next).waitFor();
    await check(next);
  };
  const checkResult = async (state) => {
    await page.locator("#review").waitFor();
    await page.waitForFunction(() => !document.getAnimations().length);
    await check(state);
  };

  await at("/play/easy", "/leaderboard/easy", "/guide", "/nowhere", "/practice?disks=11");
  await page.goto("/play/easy");
  await press("u", "2", "1", "2", "12", "b", "t", "5", "h");
  await page.locator("#advice").waitFor();
  await submit({ "#move": "?" }, "#move[aria-invalid=true]");
  await page.locator("#rod-1").focus();
  await press(`r${PERFECT.easy.slice(0, 20)}r`, PERFECT.easy.slice(20));
  await checkResult("a guest's result");
  await page.goto("/play/hard");
  await keys(page, "12h");
  await page.locator("#advice").waitFor();
  await keys(page, "1");
  await check("a hint");

  await at("/me", "/signin", "/recover");
  await past("/signup");
  await submit({ "#name": name, "#password": "short" }, "#password-error");
  await submit({ "#password": PASSWORD }, "#continue");
  await page.goto("/play/easy?fresh=1");
  await keys(page, `${PERFECT.easy}r12u${PERFECT.easy}`, 45);
  await checkResult("a ranked result");
  const review = await page.locator("#review").getAttribute("href");
  const ghost = `ghost=${review.split("/").pop()}`;
  await at(
    review,
    `/play/easy?${ghost}`,
    "/leaderboard/easy",
    "/leaderboard/tower-5",
    "/me",
    "/me/guest-games",
    "/account",
    "/daily",
  );
  await at("/towers", "/learn", "/learn/6", "/learn/10?disks=64", "/practice?disks=9&rods=5", "/watch?disks=10&rods=3&step=1");
  await at("/watch?disks=8&rods=4&step=3&view=projector");
  await at("/privacy", "/embed/play?start=121&goal=313&rules=cyclic", "/embed/watch?disks=3", "/check");
  await submit({ "#moves": "n? 2\n1 3\n1 3\n2 3", "#disks": "2" }, "#verdict");
  await past(`/play/hard?${ghost}`, "/leaderboard/daily", "/watch?disks=8&rods=4&step=3", "/watch?disks=3&step=2");
  await past("/watch?start=21&rods=4&view=projector", "/daily/2020-01-01", "/games/none");
  await past(...[1, 2, 4, 5, 7, 8, 9, 10, 11, 12, 3].map((number) => `/learn/${number}`));
  await press("13", "u");
  await page.goto("/practice?start=1213");
  await page.locator("#picture").scrollIntoViewIfNeeded();
  await page.locator("#picture .stage").waitFor();
  await check("practice's picture");
  await page.goto("/play/tower-3");
  await Promise.all([page.waitForEvent("load"), page.locator("#speed-switch").click()]);
  await press("13123213");
  await keys(page, "212313", 80);
  await check("the speed mode");
  await at("/climb");
  await page.locator("#next").click();
  await page.locator("#board").waitFor();
  await check("a step of the Climb");
  await at("/race");
  await page.locator("#new-room").click();
  await page.locator("#start").waitFor();
  await check("a room");
  await past(`${new URL(page.url()).pathname}/wall`);
  const ownCookies = await page.context().cookies();
  await page.context().clearCookies();
  await at(review); // to a stranger it is a challenge
  await page.context().addCookies(ownCookies);
  await tourClass(page, check);

  await workerReady(page);
  await server.stop();
  await at("/play/medium", "/me");
  await past("/towers", "/learn", "/learn/2", "/guide", "/daily", "/practice?rods=3&start=1213", "/play/easy");
  await press(`r${PERFECT.easy}`);
}

const expectAccessible = async (page, state) =>
  expect.soft(await axeViolations(page, { "target-size": { enabled: true } }), state).toEqual([]);

async function expectNoOverflow(page, state) {
  const viewport = page.viewportSize();
  const setText = (fontSize) =>
    page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      return document.documentElement.scrollWidth;
    }, fontSize);
  for (const [width, fontSize] of [
    [375, "200%"],
    [320, ""],
  ]) {
    await page.setViewportSize({ width, height: 667 });
    expect.soft(await setText(fontSize), `${state}, at ${width} px`).toBe(width);
  }
  await page.setViewportSize(viewport);
}

test("on a light laptop every page passes axe, and fits 320 px and 200% text", async ({ page, server }) => {
  await tour(page, server, {
    name: "A very long name, WWWWWWWWWWWWWW",
    async check(state) {
      await expect.soft(page.locator("footer a[href^='/privacy']"), state).toBeVisible();
      await expectAccessible(page, state);
      await expectNoOverflow(page, state);
    },
  });
});

/** In the pseudo-language every letter from the catalogue is accented, so a plain one has bypassed it. */
const wordFaults = (page) =>
  page.evaluate(() => {
    const isKept = (element) => element.closest("[translate=no], script, style, noscript, template");
    const texts = [document.querySelector("meta[name=description]").content];
    const ids = [];
    for (const element of document.querySelectorAll("title, body *")) {
      if (element.id) ids.push(element.id);
      if (isKept(element)) continue;
      texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
      for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder"])
        texts.push(element.getAttribute(name) ?? "");
    }
    const repeated = ids.filter((id, i) => ids.indexOf(id) !== i).map((id) => `the id ${id} twice`);
    return [...new Set([...texts.filter((text) => /[a-z]/i.test(text.replace("best_split", ""))), ...repeated])];
  });

test.describe(() => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "en-XA", extraHTTPHeaders: { "Accept-Language": "en-XA" } });

  test("on a dark phone every page passes axe, has all its words from the catalogue, and no id twice", async ({
    page,
    server,
  }) => {
    const glance = async (state) => expect.soft(await wordFaults(page), state).toEqual([]);
    await tour(page, server, {
      name: "河内".repeat(16),
      glance,
      async check(state) {
        await glance(state);
        await expectAccessible(page, state);
      },
    });
    await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  });
});
