import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./build.js";

/** The real binary, on its own port and database. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "hanoi-site-"));
  port = 0;
  errors = "";

  async start(build = "hanoi", ...flags) {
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
