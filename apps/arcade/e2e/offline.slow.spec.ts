import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expectStatus, forgetAllButStorage, releaseOf, test } from "../../../packages/game-kit/e2e/static-host.js";
import { hashOf } from "../../../packages/game-kit/src/offline/release.js";
import { writeOffline } from "../../../packages/game-kit/src/vite/write-offline.js";
import { expect } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { dab, gameFrame, newFile, openFile, saveAndRead } from "../../editor/e2e/editor-page.js";
import { driver as invaders } from "../../invaders/e2e/driver.js";
import { OFFLINE } from "../site/offline-options.js";
import { button, CHEAP_PAGE, DRIVERS, startPlaying } from "./player.js";

const BUILD = process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist");
const PATH = "some/where/";
const LEVEL = "LIFE=5\nMONEY=900\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)]\n";

test.use(CHEAP_PAGE);
test.slow();

async function visitFrontPage(page, site) {
  await page.goto(site);
  await expect(page.getByText("Ready to play offline.")).toBeVisible({ timeout: 120_000 });
}

async function typeInLevel(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

async function tryLevel(page) {
  await page.keyboard.press("F5");
  await expect(gameFrame(page).locator(".board canvas")).toBeVisible();
}

test("after one visit, with the server stopped, each game plays and saves, and so does the editor", async ({
  page,
  host,
}) => {
  const site = host.deploy(BUILD, PATH);
  await visitFrontPage(page, site);
  await host.stop();
  await forgetAllButStorage(page);
  const missed = [];
  page.on("response", (response) => response.ok() || missed.push(response.url()));

  for (const driver of DRIVERS) {
    const player = await startPlaying(page, site, driver);
    const reached = await player.play();
    await expect.poll(player.storedTick).toBeGreaterThan(0);
    await page.reload();
    await player.expectProgress(reached);
    await player.advance();
  }

  await page.setViewportSize({ width: 1100, height: 700 });
  await openFile(page, site, "bay.tdl", LEVEL);
  await typeInLevel(page, "# with no network");
  expect(String(await saveAndRead(page))).toContain("# with no network");
  await tryLevel(page);

  await newFile(page, site, {
    kind: "ehm",
    name: "Isle",
    columns: 24,
    rows: 24,
    start: "A generated island",
    seed: "1",
  });
  await dab(page, 0.3);
  await saveAndRead(page);
  await page.keyboard.press("F5");
  await expect(gameFrame(page).locator("canvas.world")).toBeVisible();

  await page.goto(`${site}editor/`);
  for (const name of ["bay.tdl", "Isle.ehm"]) await expect(button(page, `Edit ${name}`)).toBeVisible();
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  expect(missed.filter((url) => !url.endsWith("/net/host.json"))).toEqual([]);
});

/** As after a change to the code of the editor and of the tower defence: each of their scripts has another name. */
async function deployNextRelease(folder) {
  for (const app of ["editor", "tower-defense"]) {
    renameSync(join(folder, app, "assets"), join(folder, app, "next"));
    const page = join(folder, app, "index.html");
    writeFileSync(page, readFileSync(page, "utf8").replaceAll("./assets/", "./next/"));
    for (const name of readdirSync(join(folder, app, "next")).filter((file) => file.endsWith(".js")))
      writeFileSync(join(folder, app, "next", name), "\n// next", { flag: "a" });
  }
  await writeOffline(folder, join(ROOT, "apps/arcade"), OFFLINE);
}

test("a release that comes under an open game and unsaved work disturbs neither", async ({ page, context, host }) => {
  const site = host.deploy(BUILD, PATH);
  await visitFrontPage(page, site);
  const old = await releaseOf(page);
  const [editor, game] = [await context.newPage(), await context.newPage()];
  await editor.setViewportSize({ width: 1100, height: 700 });
  await openFile(editor, site, "bay.tdl", LEVEL);
  await typeInLevel(editor, "# unsaved");
  const player = await startPlaying(game, site, invaders);
  const reached = await player.play();
  const loads = [];
  for (const open of [editor, game]) open.on("load", () => loads.push(open.url()));

  await deployNextRelease(join(host.root, PATH));
  host.sent = [];
  await page.evaluate("dispatchEvent(new Event('online'))");
  await button(page, "Update").click();
  await expect.poll(() => releaseOf(page)).not.toBe(old);
  expect(host.sent.filter((path) => !/\/$|\/next\/.*\.js$|\/offline[^/]*$/.test(path))).toEqual([]);

  await player.expectProgress(reached);
  await player.advance();
  await game.close();
  await expect(editor.locator(".top-bar .state")).toHaveText("Unsaved");
  await tryLevel(editor);
  expect(await releaseOf(gameFrame(editor))).toBe(old);
  await editor.evaluate("history.back()");
  await expect(editor.locator("iframe")).toHaveCount(0);
  expect(String(await saveAndRead(editor))).toContain("# unsaved");
  expect(loads).toEqual([]);
  await editor.reload();
  await expect(editor.locator(".cm-content")).toContainText("# unsaved");
  expect(await releaseOf(editor)).toBe(await releaseOf(page));
});

test("a first visit by a link to one game fetches nothing twice and no other app, and that game then opens with no server", async ({
  page,
  host,
}) => {
  // The page's wait must not end, however slow the machine.
  await page.addInitScript(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work, ms, ...rest) => (ms === 15_000 ? 0 : setTimeout(work, ms, ...rest));
  });
  const site = host.deploy(BUILD, PATH);
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url()));
  const player = await startPlaying(page, site, invaders);
  const reached = await player.play();
  await expect.poll(player.storedTick).toBeGreaterThan(0);
  await expectStatus(page, { state: "waiting" });
  await page.waitForLoadState("networkidle");
  const files = host.sent.filter((path) => !/\/offline[^/]*$|\/net\/|manifest|icon/.test(path));
  expect(files).toEqual([...new Set(files)]);
  expect(files.filter((path) => !asked.has(host.url + path))).toEqual([]);
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
    );
  for (const path of files)
    await expect.poll(kept).toContain(await hashOf(readFileSync(join(host.root, path.replace(/\/$/, "/index.html")))));

  await host.stop();
  await forgetAllButStorage(page);
  await page.reload();
  await player.expectProgress(reached);
  await page.goto(`${site}dungeon/`);
  await expect(page.getByRole("heading", { name: "Not on this device yet" })).toBeVisible();
});

test("Chromium finds the site installable from a game's page, and the front page offers it", async ({
  host,
  launchOptions,
}) => {
  // A private window, as other tests have, installs nothing.
  const context = await chromium.launchPersistentContext("", { ...launchOptions, serviceWorkers: "allow" });
  const [page, site] = [await context.newPage(), host.deploy(BUILD, PATH)];
  await page.goto(`${site}editor/`);
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect({ errors, ...manifest }).toMatchObject({ errors: [], id: site, scope: site, startUrl: site });
  expect(manifest.shortcuts.map(({ url }) => url)).toEqual(
    expect.arrayContaining(DRIVERS.map(({ name }) => `${site}${name}/`)),
  );
  await page.getByRole("link", { name: "All games" }).click();
  await expect(button(page, "Install")).toBeVisible();
  await context.close();
});
