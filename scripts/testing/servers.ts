import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT, userEnv } from "./outside-project.js";

export interface Served {
  /** It ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const contentTypeOf = (file: string): string => TYPES[extname(file)] ?? "application/octet-stream";

/** The file that a request means, when the folder is served under `path`. */
export function fileOf(folder: string, path: string, url: string): string {
  const wanted = normalize(decodeURIComponent(new URL(url, "http://localhost").pathname)).replaceAll("\\", "/");
  if (!wanted.startsWith(path)) throw new Error("outside the site");
  return join(folder, wanted.slice(path.length), wanted.endsWith("/") ? "index.html" : "");
}

/** A plain static host, which puts the folder under a sub-path. `editPage` changes each HTML file on its way. */
export async function serveFolder(
  folder: string,
  path = "/some/where/",
  editPage?: (html: string) => string,
): Promise<Served> {
  const server = createServer(async (request, response) => {
    try {
      const file = fileOf(folder, path, request.url ?? "");
      const stored = await readFile(file);
      const body = editPage && extname(file) === ".html" ? editPage(String(stored)) : stored;
      response.writeHead(200, { "Content-Type": contentTypeOf(file) }).end(body);
    } catch {
      response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

export interface Started {
  readonly url: string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

interface Printed {
  text(): string;
  /** Waits for the text to match, and gives the first group. Rejects with the text if the child ends first. */
  match(pattern: RegExp): Promise<string>;
}

export function printedBy(child: ChildProcess): Printed {
  const streams = [child.stdout, child.stderr];
  const chunks: Buffer[] = [];
  for (const stream of streams) stream?.on("data", (chunk) => chunks.push(chunk));
  const text = (): string => stripVTControlCharacters(String(Buffer.concat(chunks)));
  return {
    text,
    match: (pattern) =>
      new Promise((resolve, reject) => {
        const look = (): void => {
          const match = pattern.exec(text());
          if (match) resolve(match[1] ?? "");
        };
        for (const stream of streams) stream?.on("data", look);
        once(child, "close").then(
          ([status]) => reject(new Error(`it ended with status ${status}:\n${text()}`)),
          reject,
        );
      }),
  };
}

async function started(child: ChildProcess, ready: RegExp): Promise<{ printed: string } & Pick<Started, "stop">> {
  const closed = once(child, "close");
  const { text, match } = printedBy(child);
  return {
    printed: await match(ready),
    async stop(signal) {
      child.kill(signal);
      await closed;
      if (/^\s+at /m.test(text())) throw new Error(`it printed a stack:\n${text()}`);
    },
  };
}

/** The flags of `pnpm host`, which docs/hosting.md lists. */
export interface HostFlags {
  readonly seed?: string | number;
  /** Only those that change. */
  readonly numbers?: object;
  readonly invadersNumbers?: object;
  readonly speed?: number;
  readonly returnSeconds?: number;
  readonly maxRooms?: number;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly port?: number;
  readonly page?: string;
}

/** `pnpm host`, in a process of its own, serving the site as it was last built on a free loopback port. */
export async function startHost(flags: HostFlags = {}): Promise<Started> {
  const args = Object.entries({ port: 0, page: join(ROOT, "apps/arcade/dist"), ...flags })
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [
      `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      typeof value === "object" ? JSON.stringify(value) : String(value),
    ]);
  const node = ["--conditions=@gridcade/source", "--import=tsx", "apps/arcade/server/main.ts"];
  // Colyseus takes a process for dead after 2 s, which a busy test machine can spend on others.
  const env = { ...userEnv(), COLYSEUS_PRESENCE_SHORT_TIMEOUT: "4000" };
  const child = spawn(process.execPath, [...node, ...args], { cwd: ROOT, env, stdio: ["ignore", "pipe", "pipe"] });
  const { printed, stop } = await started(child, /Local: +(\S+)\s/);
  return { url: printed, stop };
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A Redis that stores nothing, on a free loopback port. */
export async function startRedis(program: string): Promise<Started> {
  // Redis cannot choose a port by itself.
  const port = await freePort();
  const child = spawn(program, ["--port", String(port), "--bind", "127.0.0.1", "--save", ""], { cwd: tmpdir() });
  const { stop } = await started(child, /ready to accept connections/i);
  return { url: `redis://127.0.0.1:${port}`, stop };
}
