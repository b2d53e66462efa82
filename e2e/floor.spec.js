import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { scriptFaults } from "./floor/scripts.js";
import { styleFaults } from "./floor/styles.js";
import { root } from "./support/build.js";

test("the check of styles knows what old browsers lack, and what they survive", () => {
  for (const [css, fault] of Object.entries({
    "a{width:5cqw}": "cqw in width needs more than firefox 102, safari 15.4, safari_ios 15.4, chrome 103",
    "a{height:1vh;height:calc(1svh + var(--x))}": "svh in height needs more than chrome 103",
    "a{--ink:red;--ink:oklch(1 0 0)}": "oklch in --ink needs more than firefox 102, chrome 103",
    "a{color:color-mix(in srgb,red,blue)}": /^color-mix in color/,
    "a:has(b){top:0}": "has needs more than firefox 102, chrome 103",
    "a{translate:1px}": "translate needs more than chrome 103",
    "a{overflow:clip}": /^clip in overflow needs more than safari/,
    "a{user-select:none}": /^user-select needs more than safari/,
    "@container (width>1px){}": /^container/,
    "@supports not (top:0){a{scale:2}}": /^scale/,
  }))
    expect(styleFaults(css)[0], css).toMatch(fault);
  for (const css of [
    "a{height:1vh;height:1svh}",
    "a{-webkit-user-select:none;user-select:none}",
    "@supports (width:1cqw){a{width:1cqw}}",
    "a:focus-visible{inset-inline:0;aspect-ratio:1}",
  ])
    expect(styleFaults(css), css).toEqual([]);
});

test("the check of scripts knows globals, static members and methods", () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const config = { extends: join(root, "static/tsconfig.json"), include: ["sample.js"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(
    join(folder, "sample.js"),
    `AbortSignal.timeout(1); [1].findLast(Boolean); document.forms[0].requestSubmit(); requestIdleCallback(() => {});
    document.body.ariaLabel = ""; new CompressionStream("gzip"); navigator.vibrate(1); window.requestIdleCallback(() => {});
    navigator.vibrate?.(1); [1].at(0); structuredClone({ findLast: 1 }).findLast; document.body.replaceChildren();
    document.body.showPopover(); // floor: only where it was found`,
  );
  const names = scriptFaults(join(folder, "tsconfig.json")).map((fault) => /: (\w+)/.exec(fault)[1]);
  expect(names.join(" ")).toBe(
    "timeout findLast requestSubmit requestIdleCallback ariaLabel CompressionStream vibrate requestIdleCallback",
  );
});
