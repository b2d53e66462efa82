// Fails if the bundled styles or the scripts need more than the oldest supported browsers have. scripts/test runs it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/build.js";
import { scriptFaults } from "./scripts.js";
import { styleFaults } from "./styles.js";

const styles = join(root, "static/dist");
const faults = new Set([
  ...readdirSync(styles, { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .flatMap((name) => styleFaults(readFileSync(join(styles, name), "utf8"))),
  ...["tsconfig.json", "tsconfig.worker.json"].flatMap((name) => scriptFaults(join(root, "static", name))),
]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
