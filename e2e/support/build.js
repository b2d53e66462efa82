import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Builds the real binary, and a later release of it that differs in a script and a stylesheet. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-e2e-"));
  const changes = {
    "static/js/dom.js": 'document.documentElement.dataset.release = "next";',
    "static/css/base.css": ":root{--release:next}",
  };
  const Replace = {};
  Object.entries(changes).forEach(([file, addition], i) => {
    Replace[join(root, file)] = join(folder, `changed-${i}`);
    writeFileSync(join(folder, `changed-${i}`), readFileSync(join(root, file), "utf8") + addition);
  });
  writeFileSync(join(folder, "overlay.json"), JSON.stringify({ Replace }));
  const go = (...args) =>
    execFileSync("go", ["build", ...args, "./cmd/hanoi"], {
      cwd: root,
      stdio: "inherit",
      env: { ...process.env, CGO_ENABLED: "0" },
    });
  go("-o", join(folder, "hanoi"));
  go("-o", join(folder, "hanoi-next"), "-overlay", join(folder, "overlay.json"));
  process.env.HANOI_E2E_BUILDS = folder;
  return () => rmSync(folder, { recursive: true });
}
