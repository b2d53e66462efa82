import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** A proxy in front of the server, which misbehaves as told. */
export class Link {
  /** Returns what befalls a request: nothing, or {delay, until, drop, hang, loseReply, repeat, status, portal, server}. */
  fault = () => ({});
  traffic = [];
  #repeats = [];

  constructor(server) {
    this.server = server;
    this.proxy = createServer((incoming, outgoing) => this.#carry(incoming, outgoing).catch(() => outgoing.destroy()));
  }

  async start() {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.proxy.address().port}`;
    return this;
  }

  close() {
    this.proxy.closeAllConnections();
    this.proxy.close();
  }

  get syncs() {
    return this.traffic.filter(({ url }) => url === "/sync");
  }

  /** Waits until the server has answered every repeat so far. */
  repeated() {
    return Promise.all(this.#repeats);
  }

  async #repeat(incoming, body, ms) {
    await sleep(ms);
    await buffer(await this.#forward(incoming, body));
  }

  async #carry(incoming, outgoing) {
    const body = await buffer(incoming);
    const record = {
      url: incoming.url,
      headers: incoming.headers,
      fields: Object.fromEntries(new URLSearchParams(String(body))),
    };
    this.traffic.push(record);
    const fault = this.fault(record) || {};
    if (fault.hang) return;
    await fault.until;
    if (fault.delay) await sleep(fault.delay / 2);
    if (fault.drop) throw new Error("dropped");
    if (fault.status || fault.portal) {
      outgoing.writeHead(fault.status ?? 200, { "Content-Type": "text/html" });
      outgoing.end('<div id="board" data-position="9999"><h1>Log in to use this Wi-Fi</h1></div>');
      return;
    }
    if (fault.repeat) this.#repeats.push(this.#repeat(incoming, body, fault.repeat).catch(() => {}));
    const reply = await this.#forward(incoming, body, fault.server);
    const content = await buffer(reply);
    record.status = reply.statusCode;
    record.type = reply.headers["content-type"] ?? "";
    record.bytes = content.length + reply.rawHeaders.join("  ").length + "HTTP/1.1 200 OK\r\n\r\n\r\n".length;
    if (fault.delay) await sleep(fault.delay / 2);
    if (fault.loseReply) {
      // Cut off mid-reply: with no reply at all, the browser would repeat the request by itself.
      outgoing.socket.end("HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n");
      return;
    }
    outgoing.writeHead(reply.statusCode, reply.rawHeaders);
    outgoing.end(content);
  }

  async #forward({ method, url, headers }, body, { port } = this.server) {
    const sent = request({ host: "127.0.0.1", port, method, path: url, headers, agent: false });
    sent.end(body);
    const [reply] = await once(sent, "response");
    return reply;
  }
}
