import { allows, rodsOf } from "../static/js/engine/game.js";
import { after, newSolver } from "../static/js/engine/solver.js";
import { axeViolations } from "./support/axe.js";
import { expect, keys, reconnect, test, workerReady } from "./support/fixtures.js";

const puzzleOf = async (page) => JSON.parse(await page.locator("#table").getAttribute("data-puzzle"));

/** A best line, or one that leaves it as soon as it can. */
async function lineOf(page, isMiss) {
  const puzzle = await puzzleOf(page);
  const solver = await newSolver(puzzle);
  const moves = rodsOf(puzzle).flatMap((from) => rodsOf(puzzle).map((to) => ({ from, to })));
  let log = "";
  for (let at = puzzle.start; at !== puzzle.goal; ) {
    const miss = moves.find((m) => allows(puzzle, at, m.from, m.to) && solver.distance(after(at, m)) >= solver.distance(at));
    if (isMiss && miss) return `${log}${miss.from}${miss.to}`;
    const [best] = solver.bestMoves(at);
    [at, log] = [after(at, best), `${log}${best.from}${best.to}`];
  }
  return log;
}

const solve = async (page) => keys(page, await lineOf(page, false));
const miss = async (page) => keys(page, await lineOf(page, true));

async function expectRun(page, solved, misses) {
  await expect(page.locator("#climb")).toHaveAttribute("data-solved", String(solved));
  await expect(page.locator("#climb")).toHaveAttribute("data-misses", String(misses));
}

async function goOn(page, step) {
  await page.locator("#next").press("Enter");
  await expect(page.locator("#title")).toHaveText(`The Climb: puzzle ${step}`);
}

test("a run by keyboard, to its end", async ({ page }) => {
  await page.goto("/climb");
  await goOn(page, 1);
  for (const key of "urh") {
    await keys(page, `b${key}`);
    await expect(page.locator("#announcer")).toContainText("Every move counts");
  }
  await solve(page);
  await expect(page.locator("#announcer")).toHaveText("Solved in par! Solved so far: 1.");
  await expect(page.locator("#next")).toBeFocused();
  await goOn(page, 2);

  await miss(page);
  await expect(page.locator("#announcer")).toHaveText(/^Miss: .* Better: disk.* Misses: \d of 3/);
  await expectRun(page, 1, 1);
  const shown = () => page.locator("#board").evaluate(({ dataset: d }) => [d.position, d.moves, d.held]);
  const before = [await shown(), await page.locator("#advice").textContent()];
  await keys(page, "123");
  await expect(page.locator("#step")).toHaveAttribute("data-state", /"missed"/);
  await page.reload();
  await keys(page, "1");
  expect([await shown(), await page.locator("#advice").textContent()]).toEqual(before);

  for (const step of [3, 4]) {
    await goOn(page, step);
    await miss(page);
  }
  await expect(page.locator("#climb")).toHaveAttribute("data-over", "");
  await expect(page.locator("#see-run")).toBeFocused();
  await expect(page.locator("#see-run")).toHaveAccessibleDescription("1 solved");
  await expect(page.locator("#follow-up")).toHaveText("The run is over.");
  await expect(page.locator("#share-line")).toHaveValue(/1 solved ✓1 ✗ ✗ ✗$/);
  expect(await axeViolations(page)).toEqual([]);
  await goOn(page, 1);
  await page.waitForLoadState();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("hanoi:game:")).length))
    .toBe(1);
});

test("the open puzzle plays on offline, and the next waits for the server", async ({ page, context }) => {
  await page.goto("/climb");
  await goOn(page, 1);
  await solve(page);
  await goOn(page, 2);
  await workerReady(page);
  const log = await lineOf(page, false);
  await context.setOffline(true);
  await keys(page, log.slice(0, 2));
  await page.goto("/climb");
  await expect(page.locator("#shell #solved")).toHaveText("1");
  await expect(page.locator("#undo")).toBeHidden();
  await keys(page, log.slice(2));
  await expectRun(page, 2, 0);
  await page.locator("#next").click();
  await expect(page.locator("#announcer")).toContainText("needs a connection");
  await context.setOffline(false);
  await goOn(page, 3);
  await expectRun(page, 2, 0);
});

test("a win made offline gives way to a miss that reached the server first", async ({ page, context, browser, server }) => {
  await page.goto("/climb");
  await goOn(page, 1);
  await page.waitForLoadState();
  const other = await browser.newContext({ storageState: { cookies: await context.cookies(), origins: [] } });
  const laptop = await other.newPage();
  await laptop.goto(`${server.url}/climb`);
  await context.setOffline(true);
  await solve(page);
  await miss(laptop);
  await goOn(laptop, 2);
  await context.setOffline(false);
  await reconnect(page);
  await expect(page.locator("#climb-note")).toContainText("A miss on another screen");
  await expectRun(page, 0, 1);
  await goOn(page, 2);
  expect(await puzzleOf(page)).toEqual(await puzzleOf(laptop));
  await other.close();
});
