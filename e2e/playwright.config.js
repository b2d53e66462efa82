import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.js";

process.env.HANOI_E2E_QUICK_BROTLI ??= "1";

export default defineConfig({
  globalSetup: "./support/build.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3, // on two cores, since a test spends much of its time waiting
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions, actionTimeout: 20_000, viewport: { width: 1280, height: 720 } },
});
