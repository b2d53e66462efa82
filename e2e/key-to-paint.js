// Measures the time from a key to the frame that shows it, at 15 keys a second
// over a 300 ms round trip. scripts/bench runs it.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.js";
import { keys, PERFECT } from "./support/fixtures.js";
import { Link } from "./support/link.js";
import { Server } from "./support/server.js";

const server = await new Server().start();
const link = await new Link(server).start();
const browser = await chromium.launch(chromiumOptions);
try {
  const page = await browser.newPage();
  await page.goto(`${link.url}/play/medium`, { waitUntil: "networkidle" });
  link.fault = () => ({ delay: 300 });
  await page.evaluate(() => {
    window.delays = [];
    // A message posted from an animation frame is handled once that frame has been painted.
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
        port2.postMessage(0);
      }),
    );
  });
  await keys(page, PERFECT.medium, 1000 / 15);
  await page.locator("#review").waitFor();
  const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * delays.length)].toFixed(1);
  console.log(`key to paint, ${delays.length} keys: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
} finally {
  await browser.close();
  link.close();
  await server.destroy();
}
