import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./build.js";

// Below the ports that the system hands out, one of which could be taken while its server is stopped. Each worker has its own.
const FIRST_PORT = 12_000 + 500 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);

async function freePort() {
  const port = FIRST_PORT + randomInt(500);
  const probe = createServer();
  try {
    await once(probe.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(probe.close(), "close");
  return port;
}

/** The real binary, on its own port and database. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "hanoi-site-"));
  port = 0;
  errors = "";

  async start(build = "hanoi", ...flags) {
    this.port ||= await freePort();
    this.process = spawn(binary(build), ["--addr", `127.0.0.1:${this.port}`, "--log-level", "error", ...flags], {
      cwd: this.folder,
    });
    this.process.stderr.on("data", (text) => {
      this.errors += text;
    });
    const [line] = await Promise.race([once(this.process.stdout, "data"), once(this.process, "close")]);
    [this.url, this.port] = /http:\S+:(\d+)/.exec(line) ?? [];
    if (!this.url) throw new Error(`the server did not start: ${this.errors}`);
    return this;
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "close");
  }

  async destroy() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
