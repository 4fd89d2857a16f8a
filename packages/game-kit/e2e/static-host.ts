import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../../../scripts/testing/browser.js";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** A host of a temporary folder, which lets browsers keep each file for an hour, stale or not. */
async function startStaticHost() {
  const root = mkdtempSync(join(tmpdir(), "gridcade-host-"));
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(new URL(url, "http://localhost").pathname).slice(1);
    const file = join(root, path.replace(/(^|\/)$/, "$1index.html"));
    if (host.hangs?.test(path)) return;
    try {
      const body = readFileSync(file);
      host.sent.push(path);
      const type = TYPES[file.split(".").at(-1)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=3600" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const host = {
    root,
    url: `http://127.0.0.1:${port}/`,
    /** The path of each file that was sent. */
    sent: [],
    /** Matches the paths that get no answer. */
    hangs: undefined,
    /** Puts a folder in the place of all that was under this path. */
    deploy(folder, path) {
      rmSync(join(root, path), { recursive: true, force: true });
      cpSync(folder, join(root, path), { recursive: true });
      return host.url + path;
    },
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
    start: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
  return host;
}

export const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
    rmSync(host.root, { recursive: true, force: true });
  },
});

/** What `watchOffline` would say on this page. */
const statusOf = (page) =>
  page.evaluate(() => {
    let status = {};
    globalThis.gridcadeOffline.watch(({ state, hasUpdate }) => (status = { state, hasUpdate }))();
    return status;
  });

export const expectStatus = (page, status) => expect.poll(() => statusOf(page)).toMatchObject(status);

/** Ends the page's wait before it downloads, and has it look for a release. */
export const hurry = (page) => page.evaluate("gridcadeOffline.hurry()");

export const releaseOf = (page) => page.locator("script[data-release]").getAttribute("data-release");

/** So that only the worker can answer, and only from what it has stored. */
export async function forgetAllButStorage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.detach();
}

/** The text of each file in each cache of the origin, if it is short. */
export const cachedTexts = (page) =>
  page.evaluate(async () => {
    const responses = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).matchAll()),
    );
    const short = responses.flat().filter(({ headers }) => Number(headers.get("Content-Length")) < 100);
    return Promise.all(short.map((response) => response.text()));
  });
