import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The path of a real binary: hanoi, or hanoi-next, a later release whose scripts and stylesheets say that they are. */
export const binary = (name) => resolve(process.env.HANOI_E2E_BUILDS, name);

const go = (...args) => execFileSync("go", args, { cwd: root, stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0" } });
const compile = (name, ...flags) => go("build", "-ldflags=-s -w", "-o", binary(name), ...flags, "./cmd/hanoi");

const MARKS = {
  ".js": ';if (self.document) document.documentElement.dataset.release = "next";',
  ".css": ":root{--release:next}",
};

function markedAssets(folder) {
  const [dist, overlay, Replace] = [join(root, "static/dist"), join(folder, "overlay.json"), {}];
  for (const [i, name] of readdirSync(dist, { recursive: true }).entries()) {
    if (!/^(js\/pages|css|inline\/game).*\./.test(name)) continue;
    Replace[join(dist, name)] = join(folder, String(i));
    writeFileSync(join(folder, String(i)), readFileSync(join(dist, name), "utf8") + MARKS[extname(name)]);
  }
  writeFileSync(overlay, JSON.stringify({ Replace }));
  return overlay;
}

export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-e2e-"));
  process.env.HANOI_E2E_BUILDS = folder;
  go("-C", "static", "run", "../internal/bundle", "-check");
  compile("hanoi");
  compile("hanoi-next", "-overlay", markedAssets(folder));
  return () => rmSync(folder, { recursive: true });
}
