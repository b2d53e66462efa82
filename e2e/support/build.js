import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0" } });

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter(extname);

/** Nearly every test starts a server, and Brotli at its best would cost each one two seconds. Gzip stays as it is. */
function quickBrotli(sources, folder) {
  const [original, quick] = [join(sources, "static/static.go"), join(folder, "quick.go.txt")];
  writeFileSync(quick, readFileSync(original, "utf8").replace("brotli.BestCompression", "brotli.BestSpeed"));
  return { [original]: quick };
}

/** Builds a folder's binary from a tree of sources, with some of its files replaced. */
function compile(sources, folder, replaced = {}) {
  const overlay = join(folder, "overlay.json");
  const Replace = { ...replaced, ...(process.env.HANOI_E2E_QUICK_BROTLI && quickBrotli(sources, folder)) };
  writeFileSync(overlay, JSON.stringify({ Replace }));
  run(sources, "go", "build", "-ldflags=-w", "-o", join(folder, "hanoi"), "-overlay", overlay, "./cmd/hanoi");
}

/** Builds from the sources as they are now, whatever static/dist holds, with additions by file type. */
function buildCurrent(folder, additions = {}) {
  const [committed, fresh] = [join(root, "static/dist"), join(folder, "dist")];
  run(join(root, "static"), "go", "run", "../internal/bundle", "-out", fresh);
  const Replace = Object.fromEntries(filesIn(committed).map((name) => [join(committed, name), ""]));
  for (const name of filesIn(fresh)) {
    Replace[join(committed, name)] = join(fresh, name);
    if (/^(js|css)\//.test(name)) appendFileSync(join(fresh, name), additions[extname(name)] ?? "");
  }
  compile(root, folder, Replace);
}

/** Unpacks the first release, f97d93f, in a place that lasts, since Go's build cache goes by path. */
function releasedSources() {
  const archive = join(root, "e2e/released/sources.tar.gz");
  const digest = createHash("sha256").update(readFileSync(archive)).digest("hex");
  const sources = join(root, "e2e/node_modules/.cache", digest);
  if (!existsSync(sources)) {
    rmSync(`${sources}.part`, { recursive: true, force: true });
    mkdirSync(`${sources}.part`, { recursive: true });
    run(`${sources}.part`, "tar", "-xzf", archive);
    renameSync(`${sources}.part`, sources);
  }
  return sources;
}

const recipes = {
  hanoi: buildCurrent,
  // A later release, whose scripts and stylesheets say that they are.
  "hanoi-next": (folder) =>
    buildCurrent(folder, {
      ".js": 'if (self.document) document.documentElement.dataset.release = "next";',
      ".css": ":root{--release:next}",
    }),
  // Its sources are a fixture, so that a clone needs no history.
  "hanoi-released": (folder) => compile(releasedSources(), folder),
};

/** The path of a real binary, which is built when it is first asked for. */
export function binary(name) {
  const path = join(process.env.HANOI_E2E_BUILDS, name);
  if (!existsSync(path)) {
    const folder = mkdtempSync(`${path}-`);
    recipes[name](folder);
    renameSync(join(folder, "hanoi"), path);
  }
  return path;
}

export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-e2e-"));
  process.env.HANOI_E2E_BUILDS = folder;
  Object.keys(recipes).forEach(binary); // a cold build would use up a test's time
  return () => rmSync(folder, { recursive: true });
}
