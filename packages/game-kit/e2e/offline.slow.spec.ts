// The worker's promises, on a small site whose files say which release they are of. The arcade's own are in its app.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { writeOffline } from "../src/vite/write-offline.js";
import { cachedTexts, expectStatus, forgetAllButStorage, hurry, test } from "./static-host.js";

const builds = mkdtempSync(join(tmpdir(), "gridcade-releases-"));
const [A, B] = [join(builds, "A"), join(builds, "B")];

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

test.beforeAll(async () => {
  for (const [mark, folder] of Object.entries({ A, B })) {
    const page = (name) => `<!doctype html><h1>${name} ${mark}</h1><script src="main.js"></script>`;
    write(folder, {
      "index.html": page("front"),
      "main.js": "",
      "game/index.html": page("game"),
      "game/main.js": `globalThis.mark = "${mark}"`,
      "game/late é#1.txt": `late ${mark}`,
      [`game/chunk-${mark}.js`]: `export default "chunk ${mark}"`,
      "game/worker.js": `fetch("atlas.txt").then((answer) => answer.text()).then((text) => postMessage("${mark} " + text))`,
      "game/atlas.txt": `atlas ${mark}`,
      "game/content.json": '["levels/1.txt","levels/2.txt"]',
      "game/levels/1.txt": `level ${mark}`,
      "game/levels/2.txt": "second level",
      "game/net/host.json": "no host",
      "other/index.html": page("other"),
      "other/main.js": "// other",
      "other/same.txt": "the same in both",
    });
    await writeOffline(folder, ROOT, { name: "Site", icon: "apps/arcade/icon.svg" });
  }
});
test.afterAll(() => rmSync(builds, { recursive: true, force: true }));

const get = (page, url, init) =>
  page.evaluate(
    (request) =>
      fetch(...request).then(
        (answer) => (answer.ok ? answer.text() : answer.status),
        () => "failed",
      ),
    [url, init],
  );
const heading = (page) => page.locator("h1");
const LATE = "late%20é%231.txt";

async function keepAll(page, url) {
  await page.goto(url);
  await hurry(page);
  await expectStatus(page, { state: "ready" });
}

async function visitOnly(page, url) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(url);
  await expect.poll(() => cachedTexts(page)).toContain('globalThis.mark = "A"');
}

/** What a game's page gets by each way of loading something late. */
async function lateLoads(page, mark) {
  const loaded = await page.evaluate(async (own) => {
    const frame = Object.assign(document.createElement("iframe"), { src: "./?framed" });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    const framed = [frame.contentWindow.mark, await (await frame.contentWindow.fetch("atlas.txt")).text()];
    frame.remove();
    const { data } = await new Promise((resolve) => new Worker("worker.js").addEventListener("message", resolve));
    return [...framed, data, (await import(`./chunk-${own}.js`)).default];
  }, mark);
  expect([...loaded, await get(page, LATE), await get(page, "levels/1.txt")]).toEqual(
    ["#", "atlas #", "# atlas #", "chunk #", "late #", "level #"].map((text) => text.replaceAll("#", mark)),
  );
}

test("a first visit fetches nothing twice, and the rest only after a while, its own app first", async ({
  page,
  host,
}) => {
  await visitOnly(page, `${host.deploy(A, "site/")}game/`);
  await page.clock.runFor(14_000);
  await expectStatus(page, { state: "waiting" });
  const own = () => host.sent.filter((path) => !/offline|manifest|app-icons/.test(path));
  expect(own()).toEqual(["site/game/", "site/game/main.js"]);
  await page.clock.runFor(1000);
  await expectStatus(page, { state: "ready" });
  expect(own()).toEqual([...new Set(own())]);
  expect(own().slice(0, 7).join()).not.toContain("other");
});

test("with Save-Data only what is opened is kept; the rest has a clear page, in French too", async ({
  browser,
  host,
}) => {
  const context = await browser.newContext({ locale: "fr-CA" });
  await context.addInitScript('Object.defineProperty(navigator.connection, "saveData", { value: true })');
  const [page, site] = [await context.newPage(), host.deploy(A, "site/")];
  await visitOnly(page, `${site}game/?from=a-link`);
  await page.clock.runFor(60_000);
  expect(await get(page, "atlas.txt")).toBe("atlas A");
  await host.stop();
  await forgetAllButStorage(page);
  await page.goto(`${site}game`);
  expect([await page.evaluate("mark"), await get(page, "atlas.txt"), await get(page, LATE)]).toEqual([
    "A",
    "atlas A",
    503,
  ]);
  await page.goto(`${site}other/`);
  await expect(heading(page)).toHaveText("Pas encore sur cet appareil");
  await host.start();
  await page.getByRole("link", { name: "Réessayer" }).click();
  await expect(heading(page)).toHaveText("other A");
  await context.close();
});

test("an interrupted download goes on from where it was", async ({ page, host }) => {
  host.hangs = /same/;
  await page.goto(host.deploy(A, "site/"));
  await hurry(page);
  await expect.poll(() => cachedTexts(page)).toContain("// other");
  await host.stop();
  await expectStatus(page, { state: "interrupted" });
  await forgetAllButStorage(page);
  Object.assign(host, { hangs: undefined, sent: [] });
  await host.start();
  await page.evaluate("dispatchEvent(new Event('online'))");
  await expectStatus(page, { state: "ready" });
  expect(host.sent).toContain("site/other/same.txt");
  expect(host.sent.join()).not.toContain("game");
});

test("two releases are open side by side, each with its own files, and the old one is then removed", async ({
  page,
  context,
  host,
}) => {
  const game = `${host.deploy(A, "site/")}game/`;
  await keepAll(page, game);
  host.deploy(B, "site/");
  host.sent = [];
  await lateLoads(page, "A");
  await hurry(page);
  await expectStatus(page, { hasUpdate: true });
  expect(host.sent.join()).not.toMatch(/same|other\/main|app-icons/);

  const second = await context.newPage();
  await second.goto(game);
  await expect(heading(second)).toHaveText("game A");
  await second.reload();
  await expect(heading(second)).toHaveText("game B");
  await host.stop();
  await forgetAllButStorage(page);
  await lateLoads(page, "A");
  await lateLoads(second, "B");
  expect(await get(second, "atlas.txt", { headers: { Range: "bytes=2-4" } })).toBe("las");

  await page.close();
  await second.reload();
  await expect.poll(() => cachedTexts(second)).not.toContain("atlas A");
});

test("one reload of the only tab brings a new release, but not while its upload is half done", async ({
  page,
  host,
}) => {
  await keepAll(page, `${host.deploy(A, "site/")}game/`);
  host.deploy(B, "site/");
  const late = ["atlas.txt", "levels/1.txt"];
  for (const path of late) cpSync(join(A, "game", path), join(host.root, "site/game", path));
  for (const path of late) {
    await page.reload();
    await expect(heading(page)).toHaveText("game A");
    await lateLoads(page, "A");
    cpSync(join(B, "game", path), join(host.root, "site/game", path));
  }
  await page.reload();
  await lateLoads(page, "B");
});

test("a page that lacks a file of its release is not given another's, and a reload mends that", async ({
  page,
  host,
}) => {
  await visitOnly(page, `${host.deploy(A, "site/")}game/`);
  write(host.root, { "site/game/atlas.txt": "atlas B" });
  expect(await get(page, "atlas.txt")).toBe(503);
  // If the host meant it, the game must still start.
  await page.reload();
  expect(await get(page, "atlas.txt")).toBe("atlas B");
  host.deploy(B, "site/");
  expect([await get(page, LATE), await get(page, "levels/1.txt")]).toEqual([503, 503]);
  await page.reload();
  await lateLoads(page, "B");
});

test("levels that a host adds, edits or removes show at once, and are kept", async ({ page, browser, host }) => {
  const site = host.deploy(A, "site/");
  await keepAll(page, `${site}game/`);
  const edits = {
    "content.json": '["levels/1.txt","levels/3.txt"]',
    "levels/1.txt": "edited",
    "levels/3.txt": "added",
  };
  write(join(host.root, "site/game"), edits);
  rmSync(join(host.root, "site/game/levels/2.txt"));
  const seenBy = (one) => Promise.all(Object.keys(edits).map((path) => get(one, `${site}game/${path}`)));
  expect(await seenBy(page)).toEqual(Object.values(edits));
  const newcomer = await (await browser.newContext()).newPage();
  await keepAll(newcomer, site);
  await host.stop();
  for (const one of [page, newcomer]) {
    await forgetAllButStorage(one);
    expect(await seenBy(one)).toEqual(Object.values(edits));
  }
  await newcomer.context().close();
});

test("a host of network play is never answered for", async ({ page, host }) => {
  await keepAll(page, `${host.deploy(A, "site/")}game/`);
  write(host.root, { "site/game/net/host.json": "a host" });
  expect(await get(page, "net/host.json", { cache: "no-store" })).toBe("a host");
  await host.stop();
  expect(await get(page, "net/host.json", { cache: "no-store" })).toBe("failed");
});

test("sites side by side, and one inside another, keep apart", async ({ page, host }) => {
  const sites = { "one/": A, "one/two/": B, "three/": B };
  for (const [path, build] of Object.entries(sites)) await keepAll(page, host.deploy(build, path));
  await host.stop();
  await forgetAllButStorage(page);
  for (const [path, build] of Object.entries(sites)) {
    await page.goto(`${host.url}${path}game/`);
    await lateLoads(page, build.at(-1));
  }
});

test("what is served at the address next is shown at once, and the worker goes", async ({ page, host }) => {
  const site = host.deploy(A, "site/");
  await keepAll(page, site);
  await forgetAllButStorage(page);
  rmSync(join(host.root, "site"), { recursive: true });
  write(host.root, {
    "site/index.html": '<h1>A dev server</h1><script src="main.js"></script>',
    "site/main.js": "mark = 1",
  });
  await page.reload();
  await expect(heading(page)).toHaveText("A dev server");
  expect(await page.evaluate("mark")).toBe(1);
  expect(await page.evaluate("Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()])")).toEqual([
    [],
    [],
  ]);

  host.deploy(B, "site/");
  await page.reload();
  await hurry(page);
  await expectStatus(page, { state: "ready" });
  await host.stop();
  await forgetAllButStorage(page);
  await page.goto(`${site}game/`);
  await lateLoads(page, "B");
});

test("with storage full, all is served, and a new release still comes", async ({ page, context, host }) => {
  const game = `${host.deploy(A, "site/")}game/`;
  await visitOnly(page, game);
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(game).origin, quotaSize: 1 });
  await hurry(page);
  await expectStatus(page, { state: "full" });
  await lateLoads(page, "A");
  host.deploy(B, "site/");
  await page.reload();
  await lateLoads(page, "B");
});

test("a cache of version 1 is still read", async ({ page, host }) => {
  const site = host.deploy(A, "site/");
  await keepAll(page, site);
  await page.goto(`${host.url}site/offline.js`);
  await host.stop();
  await forgetAllButStorage(page);
  const sample = JSON.parse(readFileSync(join(ROOT, "fixtures/offline/cache-v1.json"), "utf8"));
  await page.evaluate(
    async ([scope, entries]) => {
      const cache = await caches.open(`gridcade-offline-v1 ${scope}`);
      const headers = { "Content-Type": "text/html" };
      for (const [key, body] of Object.entries(entries))
        await cache.put(scope + key, typeof body === "string" ? new Response(body, { headers }) : Response.json(body));
    },
    [site, sample],
  );
  await page.goto(site);
  await expect(heading(page)).toHaveText("Sample");
  expect(await get(page, "levels/1.txt")).toBe("edited");
});
