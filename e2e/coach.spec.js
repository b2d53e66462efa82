import { expect, expectBoard, keys, PERFECT, reconnect, signUp, test, workerReady } from "./support/fixtures.js";

test("a hint warns first, marks a best move and unranks the game", async ({ page }) => {
  await signUp(page, "Ada");
  await expect(page.locator("#hint-warning")).toBeVisible();
  await expect(page.locator("#hint")).toHaveAccessibleDescription("With a hint, this game won’t rank");
  await keys(page, "121331h");
  await expect(page.locator("#announcer")).toHaveText(
    "Move disk 2 from rod 1 to rod 3. 14 moves to go. Or undo 1 move, for free, to leave 13.",
  );
  await expect(page.locator("#advice")).toHaveAttribute("data-remaining", "14");
  await expect(page.locator("#hint-warning")).toBeHidden();
  await keys(page, "1");
  await expect(page.locator("#rod-3")).toHaveAttribute("data-mark", "to");
  await keys(page, "3");
  await expect(page.locator("#advice")).toBeHidden();
  await keys(page, PERFECT.easy.slice(4), 60);
  await expect(page.locator("#standing")).toHaveText("Not ranked: a hint was used.");
  await keys(page, "r");
  await expect(page.locator("#hint-warning")).toBeVisible();
});

test("a slow hint still comes when the player has moved on, and only its rod is marked", async ({ page, link }) => {
  await page.goto(`${link.url}/play/hard`);
  let release;
  const until = new Promise((resolve) => {
    release = resolve;
  });
  link.fault = ({ fields }) => fields.hint && { until };
  await keys(page, "h");
  await expect(page.locator("#announcer")).toHaveText("Getting a hint…");
  await keys(page, "121");
  release();
  await expect(page.locator("#announcer")).toContainText(/Move disk 2 .* 32 moves to go/);
  await expect(page.locator("#rod-3")).toHaveAttribute("data-mark", "to");
  await expect(page.locator("#rod-3")).toHaveCSS("background-image", /gradient/);
  await expect(page.locator("#rod-4")).toHaveAttribute("data-mark", "legal");
  await expect(page.locator("#rod-4")).toHaveCSS("background-image", "none");
});

test("a hint whose reply was lost is given after the next move", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  link.fault = ({ fields }) => ({ loseReply: Boolean(fields.hint) });
  await keys(page, "h");
  await expect(page.locator("#announcer")).toHaveText("Hints need a connection.");
  link.fault = () => ({});
  await keys(page, "12");
  await expect(page.locator("#announcer")).toHaveText("Move disk 2 from rod 1 to rod 3. 14 moves to go.");
});

test("offline there is no hint, and the game stays unassisted", async ({ page, server }) => {
  await signUp(page, "Ada");
  await server.stop();
  await page.locator("#hint").click();
  await expect(page.locator("#announcer")).toHaveText("Hints need a connection.");
  await server.start();
  await keys(page, PERFECT.easy, 45);
  await expect(page.locator("#standing")).toContainText("Personal best!");
});

test("a review steps, scrubs, plays and leads to practice", async ({ page }) => {
  await page.goto("/play/easy");
  await keys(page, `121321${"13"}${PERFECT.easy.slice(6)}`);
  await page.locator("#review").click();
  await expect(page.locator("#mistake")).toContainText(/move 3.*Better: disk 1 from rod 2 to rod 3/);
  await page.locator("#forward").click();
  await expect(page.locator("#announcer")).toHaveText("Move 1: disk 1 from rod 1 to rod 2. Closer. Cost 0.");
  await page.locator("#step").press("ArrowRight");
  await expectBoard(page, { position: 2311 });
  await page.locator("#autoplay").click();
  await expectBoard(page, { position: 3333 });
  await expect(page.locator("#autoplay")).toHaveText("Play");
  await page.getByRole("link", { name: "Show it on the board" }).click();
  await expectBoard(page, { position: 1311 });
  await page.locator("#try-again").click();
  await expectBoard(page, { position: 2311, par: 13 });
});

test("practice hides the timer, counts the moves still needed and carries on offline", async ({ page, server }) => {
  await page.goto("/practice?disks=2&rods=4");
  await expect(page.locator("#timer")).toBeHidden();
  await page.getByRole("switch", { name: "Show the moves still needed" }).click();
  await keys(page, "12");
  await expect(page.locator("#distance")).toHaveText("2");
  await expect(page.locator("#follow-up[aria-live]")).toHaveText("2 to go.");
  await expect(page.getByRole("link", { name: "Watch it solved from here" })).toHaveAttribute("href", "/watch?rods=4&start=21");
  await workerReady(page);
  await server.stop();
  await page.reload();
  await expectBoard(page, { position: 21, par: 3 });
  await expect(page.locator("#timer")).toBeHidden();
  await expect(page.locator("#distance")).toHaveText("?");
  await keys(page, "1424");
  await expect(page.locator("#result")).toHaveAttribute("data-stars", "3");
  await server.start();
  await expect(page.locator("#standing")).toHaveText("Not ranked: this is practice.");
  await expect(page.locator("#distance")).toHaveText("0");
});

test("the solution shows its recursion, and survives a reset and a new size mid-play", async ({ page }) => {
  await page.goto("/play/easy");
  await page.getByRole("link", { name: "Watch it solved" }).click();
  const running = page.locator("#recursion [data-state=running] > span");
  await expect(running).toHaveCount(0);
  await page.locator("#forward").click();
  await expect(running).toHaveText([
    "Move 4 disks from 1 to 3",
    "Move 3 disks from 1 to 2",
    "Move 2 disks from 1 to 3",
    "Move disk 1 from 1 to 2",
  ]);
  await page.locator("#step").fill("8");
  await expect(running).toHaveText(["Move 4 disks from 1 to 3", "Move disk 4 from 1 to 3"]);
  await page.locator("#autoplay").click();
  await page.locator("#reset").click();
  await expect(page.locator("#autoplay")).toHaveText("Play");
  await expectBoard(page, { position: 1111 });
  await page.locator("#autoplay").click();
  await page.getByLabel("Disks", { exact: true }).fill("8");
  await page.locator("#rods").selectOption("4");
  await page.getByRole("button", { name: "Tower" }).click();
  await expect(page.locator("#split")).toContainText("set 4 disks aside");
  await page.getByLabel("Speed").selectOption("16");
  await page.locator("#autoplay").click();
  await expectBoard(page, { position: 44444444 });
  await expect(page.locator("#recursion li:not([data-state=done])")).toHaveCount(0);
  await page.locator("#back").click();
  await expect(page.locator("#caption")).toContainText("Move 32");
});

test("a daily is won offline, and then ranks, with a streak and a line to copy", async ({ page, context, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await signUp(page, "Ada");
  await page.goto("/daily");
  const { rods, start, name } = JSON.parse(await page.locator("#table").getAttribute("data-puzzle"));
  const solution = await (await fetch(`${server.url}/watch?rods=${rods}&start=${start}`)).text();
  const log = [...solution.matchAll(/from rod (\d) to rod (\d)/g)].map(([, from, to]) => from + to).join("");
  await workerReady(page);
  await server.stop();
  await keys(page, log, 45);
  await page.locator("#copy").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(new RegExp(`^Tower of Hanoi ${name.slice(6)} ★★★ \\+0 in 0:\\d\\d$`));
  const other = await context.newPage();
  await other.goto(`/${name}`);
  await expect(other.locator("#result")).toHaveAttribute("data-stars", "3");
  await other.getByRole("link", { name: "Share" }).click();
  await expect(other.locator("#share-line")).toBeFocused();
  await expect(other.locator("#share-line")).toHaveValue(copied);
  await other.close();
  await server.start();
  await reconnect(page);
  await expect(page.locator("#standing")).toContainText("Rank 1 for the day.");
  await expect(page.locator("#streak")).toHaveText("Streak: 1 day.");
});
