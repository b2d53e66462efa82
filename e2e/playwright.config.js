import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.js";

export default defineConfig({
  globalSetup: "./support/build.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: availableParallelism(), // any more, and a starved page would miss the product's own deadlines
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  grepInvert: process.env.HANOI_TEST_ALL ? [] : /@slow/,
  use: {
    launchOptions: chromiumOptions,
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    // With no graphics card, motion takes much of a test's time. The tests of motion ask for it.
    reducedMotion: "reduce",
  },
});
