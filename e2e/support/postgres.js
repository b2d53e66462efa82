import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { root } from "./build.js";

/** The URL of a throwaway cluster, which scripts/test sets. */
export const cluster = process.env.HANOI_TEST_POSTGRES;

function run(statement) {
  const programs = execFileSync(join(root, "scripts/postgres"), ["find"], { encoding: "utf8" }).trim();
  execFileSync(join(programs, "psql"), ["--no-psqlrc", "--command", statement, cluster]);
}

export function createDatabase() {
  const name = `test_${randomBytes(8).toString("hex")}`;
  run(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(cluster), { pathname: name }).href;
  return { url, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}
