// Freezes what a release leaves behind, for upgrade.spec.js to open with every later one. It needs sqlite3.
//   node e2e/releases/freeze.js BINARY COMMIT
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { joinAs, makeClass } from "../support/classroom.js";
import { expectSaved, keys, PERFECT, signUp, winRanked } from "../support/fixtures.js";
import { Server } from "../support/server.js";

const [program, commit] = process.argv.slice(2);
process.env.HANOI_E2E_BUILDS = dirname(program);
const server = await new Server().start(basename(program));
const browser = await chromium.launch(chromiumOptions);
const open = async (context, address) => {
  const page = await (context ?? (await browser.newContext({ baseURL: server.url }))).newPage();
  await page.goto(address);
  return page;
};

const player = await open(undefined, "/");
await signUp(player, "Zoë");
await winRanked(player);
await player.locator("#review").waitFor();
const [medium, hard] = [await open(player.context(), "/play/medium"), await open(player.context(), "/play/hard")];
await keys(medium, "1213");
await expectSaved(medium, server, "1213", "/play/medium");

const guest = await open(undefined, "/play/easy");
await keys(guest, "12");
await expectSaved(guest, server, "12");

const pupil = (await fetch(`${server.url}/join`)).ok && (await open(undefined, "/join"));
if (pupil) {
  const { code, tasks } = await makeClass(await open(player.context(), "/"), "Year 5");
  await pupil.goto(`/join/${code}`);
  await joinAs(pupil, "Ana");
  await pupil.goto(tasks[0]);
  await keys(pupil, "13");
  await pupil.locator("#review").waitFor();
  await pupil.goto(tasks[1]);
}

await server.stop();
await keys(hard, "1213");
await keys(player, `r12u${PERFECT.easy}`, 45);
await keys(guest, `${PERFECT.easy.slice(2)}r13u${PERFECT.easy}`, 45);
if (pupil) await keys(pupil, "121323");

const devices = {};
for (const [name, page] of Object.entries({ player, guest, ...(pupil && { pupil }) })) {
  const { cookies, origins } = await page.context().storageState();
  devices[name] = {
    cookies: cookies.map(({ name, value, httpOnly }) => ({ name, value, httpOnly })),
    storage: origins[0].localStorage,
  };
}
const [folder, database] = [join(import.meta.dirname, commit), join(server.folder, "hanoi.db")];
// Or the sign-ins would lapse, some months after the freeze.
execFileSync("sqlite3", [database, "UPDATE sessions SET expires_at = unixepoch('2200-01-01') * 1000; VACUUM"]);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "hanoi.db.gz"), gzipSync(readFileSync(database)));
writeFileSync(join(folder, "devices.json"), `${JSON.stringify(devices, null, 2)}\n`);
await browser.close();
await server.destroy();
