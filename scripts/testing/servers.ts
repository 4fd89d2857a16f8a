import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT } from "./outside-project.js";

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

/** A plain static host, which puts the folder under a sub-path. */
export async function serveFolder(folder: string, path = "/some/where/"): Promise<Served> {
  const server = createServer(async (request, response) => {
    try {
      const wanted = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname)).replaceAll(
        "\\",
        "/",
      );
      if (!wanted.startsWith(path)) throw new Error("outside the site");
      const file = join(folder, wanted.slice(path.length), wanted.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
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

/** Runs a `pnpm … dev` command as a user would, and gives the address that it prints. */
export async function startDev(...args: string[]): Promise<Served> {
  const windows = process.platform === "win32";
  const env = { ...process.env, NODE_OPTIONS: "", PORT: "5271" };
  const child = spawn("pnpm", args, {
    cwd: ROOT,
    env,
    detached: !windows,
    shell: windows,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    const listen = (chunk: Buffer): void => {
      output += stripVTControlCharacters(String(chunk));
      const printed = /Local: +(\S+)\s/.exec(output)?.[1];
      if (printed) resolve(printed);
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    closed.then(() => reject(new Error(`pnpm ${args.join(" ")} ended:\n${output}`)), reject);
  });
  return {
    url,
    async close() {
      const served = output;
      if (windows) spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
      else process.kill(-(child.pid as number));
      await closed;
      if (/error|failed/i.test(served)) throw new Error(`pnpm ${args.join(" ")} complained:\n${served}`);
    },
  };
}
