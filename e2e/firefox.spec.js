import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { expect, PERFECT, test } from "./support/fixtures.js";

test("Firefox plays, reloads offline and reconnects", async ({ server }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath(), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const text = (id) => page.evaluate((id) => document.getElementById(id).textContent, id);
    await page.goto(`${server.url}/play/easy`);
    await page.click("#rod-1");
    await page.keyboard.type(PERFECT.easy.slice(1, 10), { delay: 45 });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await server.stop();
    await page.reload();
    await expect.poll(() => text("moves")).toBe("5");
    await page.keyboard.type(PERFECT.easy.slice(10), { delay: 45 });
    await expect.poll(() => text("connection")).toBe("You are offline. 1 result waiting.");
    await server.start();
    await expect.poll(() => text("standing"), { timeout: 45_000 }).toContain("Sign in to post this score");
    await expect.poll(() => text("connection")).toBe("Back online. 1 result saved.");
  } finally {
    await browser.close();
  }
});
