import { expect, expectBoard, PERFECT, test } from "./support/fixtures.js";

/** Uploads a won game of Easy, and returns the address of its review. */
async function upload(page, inputs) {
  await page.goto("/play/easy");
  const times = [...inputs].map((_, i) => i * 300).join(" ");
  const form = { game: crypto.randomUUID(), puzzle: "easy", offset: 0, inputs, times };
  const reply = await page.request.post("/sync", { form });
  return /\/games\/\w+/.exec(await reply.text())[0];
}

test("the script and the server say the same of every kind of step", async ({ page }) => {
  // No closer, further away, a needless undo, and a mistake undone.
  const address = await upload(page, `12132113311312u31u${PERFECT.easy.slice(6)}`);
  await page.goto(address);
  await expect(page.locator("#autoplay")).toBeVisible();
  const captions = [];
  for (let step = 0; step <= Number(await page.locator("#step").getAttribute("max")); step++) {
    await page.locator("#step").fill(String(step));
    const html = await (await page.request.get(`${address}?step=${step}`)).text();
    captions.push(/id="caption">([^<]*)/.exec(html)[1]);
    await expect(page.locator("#caption")).toHaveText(captions[step]);
    await expectBoard(page, { position: /data-position="(\d+)"/.exec(html)[1] });
  }
  for (const kind of ["Closer", "No closer", "Further away", "Needless undo", "Undone later", "Undone: disk"]) {
    expect(captions.join(" ")).toContain(kind);
  }
});

test("every move of the longest game is in reach", async ({ page }) => {
  await page.goto(await upload(page, `${"12u".repeat(6656)}11${PERFECT.easy}`));
  await expect(page.locator("#autoplay")).toBeVisible();
  await page.locator("#step").fill("9001");
  await expect(page.locator("#caption")).toContainText("Move 4,501: disk 1 from rod 1 to rod 2.");
  await page.locator("#end").click();
  await expectBoard(page, { position: 3333 });
  await page.getByText("Go to other moves").click();
  await page.getByRole("link", { name: "6,626–6,671" }).click();
  await page.getByRole("link", { name: "6,657", exact: true }).click();
  await expect(page.locator("#caption")).toHaveText("Move 6,657: disk 1 from rod 1 to rod 2. Closer. Cost 0.");
});
