import { decodeEggMap } from "@gridcade/eggmap";
import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { downloadOf, expect } from "../../../scripts/testing/browser.js";
import { button, dab, gameFrame, newFile, openFile, openHome, pickFiles, saveAndRead, test } from "./editor-page.js";
import { countDrafts } from "./stored.js";

const ISLE = { kind: "ehm", name: "Isle", columns: 16, rows: 12 };
const LEVEL = "LIFE=5\nMONEY=900\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)]\n";
const card = (page, name) => page.getByRole("listitem", { name, exact: true });
const landOf = (bytes) => decodeEggMap(bytes).map.layers[1].filter((element) => element >= 0).length;
const hang = (context, urls) => context.route(urls, () => {});

async function download(page) {
  await button(page, "File").click();
  return downloadOf(page, () => button(page.getByRole("dialog"), "Download").click());
}

for (const [trouble, start] of [
  ["every request hangs", (context) => hang(context, /^http/)],
  ["the network is gone", (context) => context.setOffline(true)],
]) {
  test(`when ${trouble}, a map is still drafted, saved, checked, playtested and downloaded`, async ({
    page,
    site,
    context,
  }) => {
    await newFile(page, site, ISLE);
    await start(context);
    await dab(page);
    await expect.poll(() => countDrafts(page)).toBe(1);
    const first = landOf(await saveAndRead(page));
    await dab(page, 0.2);
    expect(landOf(await saveAndRead(page))).toBe(2 * first);
    await button(page, "Library (Esc)").click();
    await button(page, "Edit Isle.ehm").click();
    expect(landOf(await download(page))).toBe(2 * first);
    await expect(page.locator(".map-screen .count").first()).toBeVisible();
    await expect(page.locator(".map-tabs .verdict-badge")).toBeVisible();
  });

  test(`when ${trouble}, a level is still drafted, saved and playtested`, async ({ page, site, context }) => {
    await openFile(page, site, "bay.tdl", LEVEL);
    await start(context);
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    for (const wave of [";[(2,1)]", ";[(1,2)]"]) {
      await page.keyboard.press("Control+End");
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.insertText(wave);
      await expect.poll(() => countDrafts(page)).toBe(1);
      expect(String(await saveAndRead(page))).toContain(wave);
    }
    await expect(page.locator(".level-chart .lives td")).toHaveCount(3);
    expect(String(await download(page))).toContain("[(1,1)];[(2,1)];[(1,2)]");
  });
}

test("a map is saved when no worker starts, and when its workers have died", async ({ page, site }) => {
  await newFile(page, site, ISLE);
  await dab(page);
  const first = landOf(await saveAndRead(page));
  // The bot's worker ends by itself, with its verdict.
  await expect(page.locator(".map-tabs .verdict-badge")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await page.evaluate("globalThis.Worker = class extends EventTarget { postMessage() {} terminate() {} }; 0");
  for (const worker of page.workers())
    await Promise.all([worker.waitForEvent("close"), worker.evaluate("void setTimeout(close)")]);
  await dab(page, 0.2);
  expect(landOf(await saveAndRead(page))).toBe(2 * first);
});

test("while content.json hangs, the editor and the games open with the user's files", async ({
  page,
  site,
  context,
}) => {
  await openHome(page, site);
  await pickFiles(page, ["bay.tdl", LEVEL], ["isle.ehm", fileOf("@dN~").bytes]);
  await expect(card(page, "isle.ehm")).toBeVisible();
  let answer = () => {};
  const answered = new Promise((resolve) => (answer = resolve));
  await context.route("**/content.json", (route) => answered.then(() => route.continue().catch(() => {})));

  const [hunt, towers] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.reload(), hunt.goto(`${site}egg-hunter/`), towers.goto(`${site}tower-defense/`)]);
  await button(page, "Edit bay.tdl").click();
  await button(page, "Play").click();
  await expect(gameFrame(page).locator(".board canvas")).toBeVisible();
  await expect(hunt.locator(".level-name b")).toHaveText(["Isle"]);
  await expect(towers.locator(".level-name b")).toHaveText(["Bay"]);
  await expect(hunt.getByText("The game’s own files have not loaded")).toBeVisible();

  answer();
  await expect(hunt.locator(".level-name b")).toHaveCount(4);
  await expect(hunt.getByText("The game’s own files have not loaded")).toHaveCount(0);
});

for (const [part, urls] of [
  ["dialog", "**/import-dialog-*.js"],
  ["worker", "**/worker-*.js"],
]) {
  test(`when the Tiled import's ${part} does not load, the other files are imported`, async ({
    page,
    site,
    context,
  }) => {
    await openHome(page, site);
    await context.route(urls, (route) => route.abort());
    await pickFiles(page, ["bay.tdl", LEVEL], ["meadow.tmx", "<map/>"], ["isle.ehm", fileOf("@dN~").bytes]);
    await expect(page.getByRole("dialog")).toContainText(/meadow\.tmx.*could not be read/s);
    await button(page, "Close").click();
    for (const name of ["bay.tdl", "isle.ehm"]) await expect(card(page, name)).toBeVisible();
  });
}

test("a picked file that cannot be read stops no other", async ({ page, site }) => {
  await page.addInitScript((text) => {
    globalThis.showOpenFilePicker = async () => [
      { name: "gone.tdl", getFile: () => Promise.reject(new Error("not found")) },
      { name: "bay.tdl", getFile: async () => new File([text], "bay.tdl") },
    ];
  }, LEVEL);
  await page.goto(`${site}editor/`);
  await button(page, "Open a file").click();
  await expect(page.getByRole("dialog")).toContainText(/gone\.tdl.*not found/s);
  await button(page, "Close").click();
  await expect(card(page, "bay.tdl")).toBeVisible();
});
