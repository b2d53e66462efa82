import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const PREFERENCES = { "marionette.port": 0, "network.dns.disabled": true };

/** A Firefox too old for Playwright or Puppeteer, driven by its own protocol: "LENGTH:JSON" over TCP. */
export class OldFirefox {
  #profile = mkdtempSync(join(tmpdir(), "hanoi-firefox-"));
  #received = Buffer.alloc(0);

  async start(program) {
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(this.#profile, "user.js"), lines.join("\n"));
    this.process = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", this.#profile], {
      env: { ...process.env, HOME: this.#profile },
      stdio: "ignore",
      detached: true, // the program may be a script, so its whole group is stopped
    });
    const portFile = join(this.#profile, "MarionetteActivePort");
    const port = () => Number(existsSync(portFile) && readFileSync(portFile, "utf8"));
    await expect.poll(port, { timeout: 60_000, message: `${program} did not start` }).toBeGreaterThan(0);
    this.socket = connect(port(), "127.0.0.1");
    this.chunks = this.socket[Symbol.asyncIterator]();
    await this.#read(); // its greeting
    this.version = (await this.send("NewSession")).capabilities.browserVersion;
  }

  async #read() {
    for (;;) {
      const start = this.#received.indexOf(":") + 1;
      const end = start + Number.parseInt(this.#received.subarray(0, start), 10);
      if (this.#received.length >= end) {
        const message = JSON.parse(this.#received.subarray(start, end));
        this.#received = this.#received.subarray(end);
        return message;
      }
      this.#received = Buffer.concat([this.#received, (await this.chunks.next()).value]);
    }
  }

  /** Runs one WebDriver command. */
  async send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await this.#read();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result;
  }

  async evaluate(script, ...args) {
    return (await this.send("ExecuteScript", { script: `return (${script})(...arguments)`, args })).value;
  }

  async click(selector) {
    const { value } = await this.send("FindElement", { using: "css selector", value: selector });
    await this.send("ElementClick", { id: Object.values(value)[0] });
  }

  type(keys) {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async screenshot(path) {
    writeFileSync(path, (await this.send("TakeScreenshot", { full: false })).value, "base64");
  }

  async stop() {
    this.socket?.destroy();
    if (this.process?.exitCode === null && process.kill(-this.process.pid, "SIGKILL")) await once(this.process, "exit");
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
