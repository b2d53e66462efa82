import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0" } });

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter(extname);

/** Builds from the sources as they are now, whatever static/dist holds, with additions by file type. */
function buildCurrent(folder, additions = {}) {
  const [committed, fresh] = [join(root, "static/dist"), join(folder, "dist")];
  run(join(root, "static"), "go", "run", "../internal/bundle", "-out", fresh);
  const Replace = Object.fromEntries(filesIn(committed).map((name) => [join(committed, name), ""]));
  for (const name of filesIn(fresh)) {
    Replace[join(committed, name)] = join(fresh, name);
    if (/^(js|css)\//.test(name)) appendFileSync(join(fresh, name), additions[extname(name)] ?? "");
  }
  writeFileSync(join(folder, "overlay.json"), JSON.stringify({ Replace }));
  run(root, "go", "build", "-o", join(folder, "hanoi"), "-overlay", join(folder, "overlay.json"), "./cmd/hanoi");
}

const recipes = {
  hanoi: buildCurrent,
  // A later release, whose scripts and stylesheets say that they are.
  "hanoi-next": (folder) =>
    buildCurrent(folder, {
      ".js": 'if (self.document) document.documentElement.dataset.release = "next";',
      ".css": ":root{--release:next}",
    }),
  // The first release, f97d93f. Its sources are a fixture, so that a clone needs no history.
  "hanoi-released": (folder) => {
    run(folder, "tar", "-xzf", join(root, "e2e/released/sources.tar.gz"));
    run(folder, "go", "build", "-o", "hanoi", "./cmd/hanoi");
  },
};

/** The path of a real binary, which is built when it is first asked for. */
export function binary(name) {
  const path = join(process.env.HANOI_E2E_BUILDS, name);
  if (!existsSync(path)) {
    const folder = mkdtempSync(`${path}-`); // another worker may be building it too
    recipes[name](folder);
    renameSync(join(folder, "hanoi"), path);
  }
  return path;
}

export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-e2e-"));
  process.env.HANOI_E2E_BUILDS = folder;
  binary("hanoi");
  return () => rmSync(folder, { recursive: true });
}
