// In the pseudo-language every letter from the catalogue is accented, so a plain one has bypassed it.
import { tourClass } from "./support/classroom.js";
import { expect, keys, PASSWORD, PERFECT, test, workerReady } from "./support/fixtures.js";

test.use({ locale: "en-XA", extraHTTPHeaders: { "Accept-Language": "en-XA" } });

const faultsOf = (page) =>
  page.evaluate(() => {
    const isKept = (element) => element.closest("[translate=no], script, noscript, template");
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
    return [...new Set([...texts.filter((text) => /[a-z]/i.test(text)), ...repeated])];
  });

test("no page shows text that bypasses the catalogue, or has an id twice", async ({ page, server }) => {
  const check = async (state) => expect.soft(await faultsOf(page), state).toEqual([]);
  const at = async (...addresses) => {
    for (const address of addresses) {
      await page.goto(address);
      await check(address);
    }
  };
  const press = async (...inputs) => {
    for (const input of inputs) {
      await keys(page, input);
      await check(`after ${input}`);
    }
  };
  const submit = async (fields, next) => {
    for (const [selector, value] of Object.entries(fields)) await page.locator(selector).fill(value);
    await page.keyboard.press("Enter");
    await page.locator(next).waitFor();
    await check(next);
  };

  await at("/play/easy");
  await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  await press("u", "2", "1", "2", "12", "b", "t", "5", "h");
  await page.locator("#advice").waitFor();
  await submit({ "#move": "?" }, "#move[aria-invalid=true]");
  await page.locator("#rod-1").focus();
  await press(`r${PERFECT.easy.slice(0, 20)}r`, PERFECT.easy.slice(20));
  await page.locator("#review").waitFor();
  await check("a guest's result");
  await at("/play/hard");
  await keys(page, "12");
  await at("/me", "/signin", "/recover", "/signup");
  await submit({ "#name": "河内", "#password": "short" }, "#password-error");
  await submit({ "#password": PASSWORD }, "#continue");

  await at("/play/easy?fresh=1");
  await keys(page, `12u${PERFECT.easy}`, 45);
  await page.locator("#review").waitFor();
  await check("a ranked result");
  const review = await page.locator("#review").getAttribute("href");
  await at(review, `/play/easy?ghost=${review.split("/").pop()}`, `/play/hard?ghost=${review.split("/").pop()}`);
  await at("/leaderboard/easy", "/leaderboard/tower-5", "/leaderboard/daily", "/me", "/account", "/towers", "/guide", "/daily");
  await at("/watch?disks=8&rods=4&step=3", "/watch?disks=3&step=2", "/practice?start=1213", "/practice?disks=11", "/nowhere");
  await at("/watch?disks=8&rods=4&view=projector", "/watch?start=21&rods=4&view=projector");
  await at("/daily/2020-01-01", "/games/none", "/learn", ...Array.from({ length: 12 }, (_, i) => `/learn/${i + 1}`));
  await at("/check");
  await submit({ "#moves": "n? 2\n1 3\n1 3\n2 3", "#disks": "2" }, "#verdict");
  await at("/learn/3");
  await press("13", "u");
  await at("/play/tower-3");
  await Promise.all([page.waitForEvent("load"), page.locator("#speed-switch").click()]);
  await press("13123213", "212313");

  await tourClass(page, check);
  await workerReady(page);
  await server.stop();
  await at("/me", "/towers", "/learn", "/learn/2", "/guide", "/daily", "/practice?rods=3&start=1213", "/play/easy");
  await press(`r${PERFECT.easy}`);
});
