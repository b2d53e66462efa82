// The service worker owns a whole origin, which other sites and proxies may share with the game.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, expectBoard, test, workerReady } from "./support/fixtures.js";

const traces = (page) =>
  page.evaluate(async () => ({ worker: Boolean(await navigator.serviceWorker.getRegistration()), caches: await caches.keys() }));

/** Stops the game, and answers on its port with a function's [status, type, text] until the test's body is done. */
async function withAnotherSite(server, answer, body) {
  await server.stop();
  const site = createServer(({ url }, reply) => {
    const [status, type, text] = answer(url);
    reply.writeHead(status, { "Content-Type": type }).end(text);
  });
  await once(site.listen(server.port, "127.0.0.1"), "listening");
  try {
    await body();
  } finally {
    site.closeAllConnections();
    await once(site.close(), "close");
  }
}

const blog = (worker) => (url) => (url === "/sw.js" ? worker : [200, "text/html", "<h1>A blog</h1>"]);

async function expectBlogTakesOver(page) {
  await page.goto("/play/easy");
  await expect(page.locator("h1")).toHaveText("A blog");
  await expect.poll(async () => (await traces(page)).caches).toEqual([]);
}

for (const [what, worker] of Object.entries({
  "is a 404": [404, "text/html", "Not found"],
  "is a 410": [410, "text/html", "Gone"],
  "is its own": [200, "text/javascript", "throw 'one that cannot be installed'"],
})) {
  test(`another site on the port shows, and the worker leaves if /sw.js ${what}`, async ({ page, server }) => {
    await page.goto("/play/easy");
    await workerReady(page);
    await withAnotherSite(server, blog(worker), async () => {
      await expectBlogTakesOver(page);
      expect((await traces(page)).worker).toBe(false);
    });
  });
}

test("a proxy's login page or refusal shows, and offline play outlasts it", async ({ page, link }) => {
  await page.goto(`${link.url}/play/easy`);
  await workerReady(page);
  for (const status of [200, 401, 403, 511]) {
    link.fault = () => ({ status });
    expect((await page.goto(`${link.url}/play/easy`)).status()).toBe(status);
    await expect(page.locator("h1")).toHaveText("Log in to use this Wi-Fi");
  }
  for (const fault of [{ status: 502 }, { drop: true }]) {
    link.fault = () => fault;
    await page.goto(`${link.url}/play/medium`);
    await expectBoard(page, { position: 111111 });
  }
});
