import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { contentTypeOf, fileOf, type Served } from "./servers.js";

export interface Sent {
  /** From the site's root. */
  readonly path: string;
  readonly status: number;
  /** Of the body, as it was sent. */
  readonly bytes: number;
}

export interface CountingServer extends Served {
  /** Every answer so far, in order. */
  readonly sent: readonly Sent[];
  /** All that has gone out on its sockets, headers included. */
  bytesSent(): number;
}

const TEXT = new Set([".html", ".js", ".css", ".svg", ".json", ".webmanifest", ".md"]);

/** A static host that gzips text, as any does, and counts what it sends. It lets nothing be cached. */
export async function serveCounting(folder: string, path = "/some/where/"): Promise<CountingServer> {
  const sent: Sent[] = [];
  const sockets: { readonly bytesWritten: number }[] = [];
  const server = createServer(async ({ url = "" }, response) => {
    const answer = (status: number, body: Buffer = Buffer.alloc(0)): void => {
      sent.push({ path: url.replace(path, ""), status, bytes: body.length });
      response.writeHead(status, { "Content-Length": body.length }).end(body);
    };
    try {
      const file = fileOf(folder, path, url);
      const body = await readFile(file);
      const isText = TEXT.has(extname(file));
      response.setHeader("Content-Type", contentTypeOf(file));
      if (isText) response.setHeader("Content-Encoding", "gzip");
      answer(200, isText ? gzipSync(body) : body);
    } catch {
      answer(url === "/favicon.ico" ? 204 : 404);
    }
  });
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    sent,
    bytesSent: () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
