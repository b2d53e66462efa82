import { expect } from "@playwright/test";

/**
 * Waits for a second release's worker to take over, with both caches kept.
 * A request during the handover wakes the old worker, and Chromium then waits for it to fall idle.
 * Under a debugger it never does, so this stops it as the browser would.
 */
export async function newWorkerReady(page) {
  const devtools = await page.context().newCDPSession(page);
  const statuses = new Map();
  devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await devtools.send("ServiceWorker.enable");
  const versionThatIs = (status) => [...statuses.keys()].find((id) => statuses.get(id) === status);
  await expect
    .poll(async () => {
      const old = versionThatIs("activated");
      if (old && versionThatIs("installed")) await devtools.send("ServiceWorker.stopWorker", { versionId: old });
      return page.evaluate(async () => {
        const caches = (await self.caches.keys()).length;
        const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
        return { caches, installing: Boolean(installing), waiting: Boolean(waiting), active: active.state };
      });
    })
    .toEqual({ caches: 2, installing: false, waiting: false, active: "activated" });
  await devtools.detach();
}
