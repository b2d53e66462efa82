import { expect, expectBoard, keys, PERFECT, test, workerReady } from "./support/fixtures.js";

/** Uploads another guest's game of Easy, and returns its review's id. */
async function rival(request, gap, inputs = PERFECT.easy) {
  await request.get("/play/easy");
  const times = [...inputs].map((_, i) => i * gap).join(" ");
  const reply = await request.post("/sync", { form: { game: crypto.randomUUID(), puzzle: "easy", offset: 0, inputs, times } });
  return /\/games\/(\w+)/.exec(await reply.text())[1];
}

test.describe("Share", () => {
  test.use({ permissions: ["clipboard-read"], serviceWorkers: "block" });
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test("copies the link, and says so", async ({ page, server }) => {
    await page.goto("/play/easy");
    await keys(page, PERFECT.easy);
    await page.locator("#share").press("Enter");
    await expect(page.locator("#share")).toHaveText("Link copied");
    await expect(page.locator("#announcer")).toHaveText("Link copied");
    await expect(page.locator("#share")).toBeFocused();
    expect(await clipboard(page)).toBe(server.url + (await page.locator("#review").getAttribute("href")));

    await page.context().setOffline(true);
    await keys(page, `r${PERFECT.easy}`);
    await expect(page.locator("#result")).toBeVisible();
    await expect(page.locator("#share")).toHaveCount(0); // the last game's link is not this one's
    await page.context().setOffline(false);

    await page.goto("/practice?disks=2");
    await page.locator("#share").click();
    expect(await clipboard(page)).toBe(`${server.url}/practice?rods=3&start=11`);
  });

  test("opens the system's sheet within the click, and takes no for an answer", async ({ page, request, server }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = { ...data, during: window.event?.type };
        throw new DOMException("", "AbortError");
      };
    });
    const address = `/games/${await rival(request, 300)}`;
    await page.goto(address);
    await page.locator("#share").click();
    expect(await page.evaluate(() => window.shared)).toEqual({
      text: "Easy, solved by a guest",
      url: server.url + address,
      during: "click",
    });
    await expect(page.locator("#share")).toHaveText("Share");
  });
});

test("a race lasts through a reload, Restart and an outage, and says who won", async ({ page, request, server }) => {
  const id = await rival(request, 20_000); // a move at 20 s, and every 40 s from then on
  await page.goto("/play/easy");
  const place = await page.locator("#board").boundingBox();
  await page.clock.install();
  await page.goto(`/games/${id}`);
  await page.locator("#beat-this").click();
  await expect(page.locator("#ghost-progress")).toHaveText("To beat: 9:40.00, in 15 moves");
  await keys(page, "12");
  await page.clock.fastForward(61_000);
  await expect(page.locator("#ghost-progress")).toHaveText("2 of 15 moves");
  expect(await page.locator("#board").boundingBox()).toEqual(place);
  await keys(page, `r${PERFECT.easy}`);
  await page.locator("#review").waitFor();
  await expect(page.locator("#result #race")).toHaveText(/^You beat the ghost by 9 minutes \d+ seconds\.$/);
  const verdict = await page.locator("#race").textContent();
  await expect(page.locator("#ghost-news")).toHaveText(verdict);
  await page.reload();
  await expect(page.locator("#race")).toHaveText(verdict);

  await workerReady(page);
  await server.stop();
  await keys(page, "r12");
  await page.reload();
  await expectBoard(page, { moves: 1 });
  await expect(page.locator("#ghost-progress")).toHaveText("0 of 15 moves");
  await page.clock.fastForward(600_000);
  await expect(page.locator("#ghost-news")).toHaveText("The ghost has finished.");
  await keys(page, PERFECT.easy.slice(2));
  await expect(page.locator("#race")).toHaveText(/^The ghost won by [\d.]+ seconds\.$/);
  await page.goto("/play/medium?ghost=another");
  await expect(page.locator("#no-ghost")).toHaveText(/needs a connection/);
});

test("the script and the server draw the same map", async ({ page, request }) => {
  const address = `/games/${await rival(request, 300, `12132113311312u31u${PERFECT.easy.slice(6)}`)}`;
  await page.goto(`${address}?step=0`);
  await expect(page.locator("#autoplay")).toBeVisible();
  for (const step of [3, 7, 9, 22, 0]) {
    await page.locator("#step").fill(String(step));
    const html = await (await request.get(`${address}?step=${step}`)).text();
    await expect(page.locator("#map-path")).toHaveAttribute("d", /id="map-path" d="([^"]*)/.exec(html)[1]);
    await expect(page.locator("#map-here")).toHaveAttribute("cx", /id="map-here" cx="([^"]*)/.exec(html)[1]);
    await expect(page.locator("#map-off")).toBeVisible({ visible: html.includes('id="map-on" hidden') });
  }
});

test("practice's Share hands out the position that the editor shows", async ({ page }) => {
  await page.goto("/practice?disks=3");
  await page.locator("#more").click();
  await expect(page.locator("#share-link")).toHaveValue(/start=1111$/);
  await expect(page.locator("#share")).toHaveAttribute("data-share", /start=1111$/);
});
