import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { importTiled } from "@gridcade/game-egg-hunter/tiled";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { downloadOf, expect, PHONE } from "../../../scripts/testing/browser.js";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { button, dab, openFile, openHome, pickFiles, saveAndRead, test } from "./editor-page.js";

const read = (path) => readFileSync(join(fixtureFolder("tiled"), path));
const picked = (path) => [basename(path), read(path)];
const MEADOW = ["meadow.tmx", "art/meadow.tsx", "art/meadow.png"];

async function addMissing(page, path) {
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([path]);
  await expectAccessible(page, "a missing side file");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Add the missing files").click();
  await (await choosing).setFiles(join(fixtureFolder("tiled"), path));
}

test("a Tiled map asks for its side files, says what it loses, and opens", async ({ page, site }) => {
  await openHome(page, site);
  await pickFiles(page, picked("meadow.tmx"));
  await addMissing(page, "art/meadow.tsx");
  await addMissing(page, "art/meadow.png");
  await expect(page.getByRole("dialog")).toContainText(/tile 1.*animation is left out.*"Picnic"/s);
  await expectAccessible(page, "what an import left out");
  await button(page, "Import the map").click();
  await expect(page.locator(".top-bar h1")).toHaveText("meadow.ehm");
  expect(strFromU8(unzipSync(await saveAndRead(page))["gridcade.json"])).toContain("Meadow");
});

for (const [label, format] of [
  ["XML (.tmx)", "tmx"],
  ["JSON (.tmj)", "tmj"],
]) {
  test(`unsaved work is exported as ${label}, and its zip comes back the same`, async ({ page, site }) => {
    await openFile(page, site, "isle.ehm", importTiled(read("meadow.tmx"), read).bytes);
    await button(page, /^Eraser/).click();
    await dab(page);
    await button(page, "File").click();
    await button(page, "Export to Tiled").click();
    const archive = await downloadOf(page, () => button(page, label).click());
    expect(Object.keys(unzipSync(archive))).toEqual([`isle.${format}`, "isle.sheet.png"]);
    const before = unzipSync(await saveAndRead(page));

    await openHome(page, site);
    const { [`isle.${format}`]: map, ...sheet } = unzipSync(archive);
    await pickFiles(page, ["back.zip", zipSync({ folder: { [`back.${format}`]: map, ...sheet } })]);
    await expect(page.locator(".top-bar h1")).toHaveText("back.ehm");
    const after = unzipSync(await saveAndRead(page));
    for (const name of ["map.dat", "spritesheet.dat", "gridcade.json"]) expect(after[name]).toEqual(before[name]);
  });
}

test("a map that cannot be imported says why, and stops no other file", async ({ page, site }) => {
  await openHome(page, site);
  const isometric = read("meadow.tmx").toString().replace("orthogonal", "isometric");
  await pickFiles(page, ["<b>iso.tmx", isometric], ["renamed.zip", read("export-v1.ehm")], picked("export-v1.ehm"));
  await expect(page.getByRole("dialog")).toContainText(/<b>iso\.tmx.*cannot be imported.*"isometric"/s);
  await button(page, "Close").click();
  for (const name of ["renamed.zip", "export-v1.ehm"])
    await expect(page.getByRole("listitem", { name, exact: true })).toBeVisible();
});

test.describe("on a phone, in French", () => {
  test.use({ ...PHONE, locale: "fr-FR" });
  test("the list of what is lost leaves its button in reach", async ({ page, site }) => {
    await openHome(page, site);
    await pickFiles(page, ...MEADOW.map(picked));
    await expect(page.getByRole("dialog")).toContainText("Des objets sont laissés de côté.");
    await expect(button(page, "Importer la carte")).toBeInViewport({ ratio: 1 });
    await button(page, "Importer la carte").tap();
    await expect(page.locator(".top-bar h1")).toHaveText("meadow.ehm");
  });
});
