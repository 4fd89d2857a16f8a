import { decodeEggMap, encodeEggMap, findPlayer, setCell } from "@gridcade/eggmap";
import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { downloadOf, expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { button, gameFrame, newFile, openFile, openHome, pickFiles, saveAndRead } from "./editor-page.js";

const LEVEL = "LIFE=5\nMONEY=900\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)]\n";
const card = (page, name) => page.getByRole("listitem", { name, exact: true });
const titles = (game) => game.locator(".level-name b");

async function rename(page, name, to) {
  await button(card(page, name), "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill(to);
  await page.keyboard.press("Enter");
  await expect(card(page, to)).toBeVisible();
}

/** From below a passage, to below the one that leads back, and through that. */
async function thereAndBack(page, game, there, back) {
  await expect(game.locator(".count.basket")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await expect(game.locator(".notices p").last()).toHaveText(there);
  await page.keyboard.press("ArrowUp");
  await expect(game.locator(".notices p").last()).toHaveText(back);
}

test("the way back from the dunes leads to the copy of Duck Island that is played", async ({ page, site, request }) => {
  const { map } = decodeEggMap(await (await request.get(`${site}egg-hunter/maps/1-duck-island.ehm`)).body());
  const [player, burrow] = [findPlayer(map), map.meta.passages.find(({ to }) => to.map === "2-amber-dunes.ehm")];
  setCell(map, player.x, player.y, -1, 5);
  setCell(map, burrow.x, burrow.y + 1, player.element);
  map.meta.title = "Mine";
  await openFile(page, site, "1-duck-island 2.ehm", encodeEggMap(map));
  await button(page, "Play").click();
  await thereAndBack(page, gameFrame(page), "Amber Dunes", "Mine");
  await button(page, "Back to the editor").click();

  await button(page, "Library (Esc)").click();
  await rename(page, "1-duck-island 2.ehm", "Skerry.ehm");
  await page.getByRole("link", { name: "Egg Hunter" }).click();
  await button(page, /^Mine/).click();
  await thereAndBack(page, page, "Amber Dunes", "Mine");
});

test("the check of a duplicate counts on the way back to it", async ({ page, site }) => {
  const leading = (text, x, to) => fileOf(text, { passages: [{ x, y: 0, to }] }).bytes;
  await openHome(page, site);
  await pickFiles(
    page,
    ["home.ehm", leading("Nd@O#..e#", 3, { map: "cave.ehm", x: 0, y: 0 })],
    ["cave.ehm", leading("@O#", 1, { map: "home.ehm", x: 5, y: 0 })],
  );
  await button(card(page, "home.ehm"), "Duplicate").click();
  await button(page, "Edit home 2.ehm").click();
  await page
    .getByRole("button", { name: /^Problems/ })
    .first()
    .click();
  await expect(page.locator(".map-list li").first()).toBeVisible();
  await expect(page.locator(".map-list")).not.toContainText("reaches this egg");
});

test("renamed and duplicated files are told apart in both languages, and keep their bytes", async ({
  page,
  site,
  context,
}) => {
  await newFile(page, site, { kind: "ehm", name: "Isle", columns: 8, rows: 8 });
  const bytes = await saveAndRead(page);
  await openHome(page, site);
  await pickFiles(page, ["1-green-meadow.tdl", LEVEL], ["cove.ehm", fileOf("@", { title: "Dark Cove" }).bytes]);
  await expect(card(page, "cove.ehm")).toBeVisible();
  for (const name of ["Isle", "1-duck-island", "2-amber-dunes"]) {
    await button(card(page, `${name}.ehm`), "Duplicate").click();
    await expect(card(page, `${name} 2.ehm`)).toBeVisible();
  }
  await button(card(page, "2-old-orchard.tdl"), "Duplicate").click();
  await rename(page, "Isle.ehm", "Skerry.ehm");
  await rename(page, "2-amber-dunes 2.ehm", "Sands.ehm");
  await rename(page, "cove.ehm", "02.ehm");

  const game = await context.newPage();
  const own = async (shipped) => (await titles(game).allTextContents()).slice(shipped).sort();
  for (const [language, island, meadow, orchard] of [
    ["en", "Duck Island 2", "1 · Green Meadow", "2 · Old Orchard 2"],
    ["fr", "L’île aux Canards 2", "1 · Verte Prairie", "2 · Vieux Verger 2"],
  ]) {
    await game.addInitScript(
      `Object.defineProperty(navigator, "languages", { value: ["${language}"], configurable: true })`,
    );
    await game.goto(`${site}egg-hunter/`);
    await expect.poll(() => own(3)).toEqual(["Dark Cove", island, "Isle 2", "Sands", "Skerry"].sort());
    await game.goto(`${site}tower-defense/`);
    await expect.poll(() => own(8)).toEqual([`${meadow} (1-green-meadow.tdl)`, orchard]);
  }
  expect(await downloadOf(page, () => button(card(page, "Skerry.ehm"), "Download").click())).toEqual(bytes);
});

test("a stored map that was renamed is listed by its new name", async ({ page, site }) => {
  await restoreDatabase(page, site, "editor-former-names-v1.json");
  await page.goto(`${site}egg-hunter/`);
  await expect(titles(page).last()).toHaveText("Skerry");
});

test("Default on an unsaved copy waits for its save", async ({ page, site }) => {
  const isDefault = (within) => within.getByLabel("Default", { exact: true });
  await openHome(page, site);
  await isDefault(card(page, "3-frost-peaks.ehm")).check();
  for (const saves of [false, true]) {
    await button(page, "Edit a copy of 1-duck-island.ehm").click();
    await button(page, "File").click();
    await isDefault(page.getByRole("dialog")).check();
    await button(page, "Close").click();
    if (saves) await saveAndRead(page);
    await button(page, "Library (Esc)").click();
    await expect(isDefault(card(page, saves ? "1-duck-island 2.ehm" : "3-frost-peaks.ehm"))).toBeChecked();
  }
});
