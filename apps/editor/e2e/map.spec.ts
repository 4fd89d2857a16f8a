import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeEggMap, elementAt, findPlayer } from "@gridcade/eggmap";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { centreOfColour, downloadOf, expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { button, press } from "./editor-page.js";
import { choose, drawn, openSea, place, savedMap } from "./map-board.js";
import { mapFromNothing, PLACES } from "./map-from-nothing.js";

test("a map made from nothing passes gridcade validate with no warning, and as the default plays in Egg Hunter", async ({
  page,
  site,
}, info) => {
  const bytes = await mapFromNothing(page, site);
  const { map } = decodeEggMap(bytes);
  expect([map.width, map.height]).toEqual([24, 18]);
  expect(findPlayer(map)).toMatchObject({ x: 10, y: 10 });
  expect(map.layers[1].filter((element) => element >= 0)).toHaveLength(16 * 11);
  expect(map.elements[elementAt(map, ...PLACES.flowers, 3)]).toMatchObject({ z: 3, blocking: true });

  const path = info.outputPath("Skerry.ehm");
  writeFileSync(path, bytes);
  const cli = [join(ROOT, "packages/cli/dist/cli.js"), "validate", path, "--format", "json"];
  const { status, stdout } = spawnSync(process.execPath, cli, { encoding: "utf8" });
  expect([status, JSON.parse(stdout).files[0].diagnostics]).toEqual([0, []]);

  await button(page, "Library (Esc)").click();
  await page.getByRole("listitem", { name: "Skerry.ehm" }).getByLabel("Default", { exact: true }).check();
  await page.getByRole("link", { name: "Egg Hunter" }).click();
  await button(page, "Play · Skerry").click();
  await expect(page.locator(".count.basket")).toBeVisible();
  await page.keyboard.press("ArrowRight", { delay: 300 });
  await page.keyboard.press("Escape");
  await button(page, "Watch the replay").click();
  const { replay } = parseReplay(await downloadOf(page, () => button(page, "Save the replay").click()), eggHunter);
  expect(Buffer.from(replay.setup.maps[0].file, "base64")).toEqual(bytes);
  expect(verifyReplay(eggHunter, replay).state.player.cell % 24).toBeGreaterThan(10);
});

test("problems lead to their cell, passages are pointed, and settings, size and view are saved", async ({
  page,
  site,
}) => {
  const board = await openSea(page, site, 16, 12);
  await board.drag([
    [2, 5],
    [4, 5],
  ]);
  await board.click([11, 9]);
  await choose(page, "Pier");
  await board.click([11, 9]);
  await expect(page.getByText("A pier is laid over the sea")).toBeVisible();
  for (const [name, cell] of [
    ["Player", [2, 5]],
    ["Duck 0", [3, 6]],
    ["Incubator", [11, 9]],
    ["Burrow (passage)", [4, 5]],
  ]) {
    await choose(page, name);
    await board.click(cell);
  }
  await button(page, /^Problems/).click();
  await expect(page.locator(".map-list li")).toHaveCount(2);
  await button(page, /reaches this incubator/).click();
  await expect(place(page)).toHaveText("11, 9");

  const grass = await centreOfColour(page, [171, 222, 130]);
  await press(page, "o");
  await drawn(page);
  expect((await centreOfColour(page, [171, 222, 130])).x).toBeLessThan(grass.x - 20);

  await button(page, /^This passage/).click();
  await button(page, "Point at its exit").click();
  await press(page, "0");
  await board.click([10, 9]);
  await expect(page.getByText("No problem found.")).toBeVisible();
  expect((await savedMap(page)).meta.passages).toEqual([{ x: 4, y: 5, to: { x: 10, y: 9 } }]);
  await page.getByLabel("Leads to").selectOption({ index: 1 });
  await page.locator(".other-map canvas").click({ position: { x: 1, y: 1 } });
  const other = await page.getByLabel("Leads to").inputValue();

  await button(page, "Map").click();
  await expect(page.getByText("counting boats, the UFO, trains and passages")).toBeVisible();
  await button(page, "Map settings").click();
  await page.getByLabel("Title", { exact: true }).fill("<i>Two rocks");
  await page.getByLabel("Time to hatch").fill("5");
  await page.getByLabel("Quotas").fill("4, 2");
  await button(page, "Done").click();
  await page.getByLabel("Quotas").fill("2, 4");
  await button(page, "Done").click();
  await button(page, "Resize").click();
  await page.getByLabel("Columns").fill("90");
  await page.getByLabel("Top right").check();
  await button(page.getByRole("dialog"), "Resize").click();
  await press(page, "1");
  await expect(place(page)).toHaveText("76, 5");
  await press(page, "Control+g");
  await page.getByLabel("Column", { exact: true }).fill("40");
  await press(page, "Enter");

  const { meta, width, view } = await savedMap(page);
  expect({ meta, width }).toMatchObject({
    width: 90,
    meta: {
      title: "<i>Two rocks",
      quotas: [2, 4],
      timings: { hatch: 5 },
      passages: [{ x: 78, y: 5, to: { map: other, x: 0, y: 0 } }],
    },
  });
  expect(view).toMatchObject({ column: 29, zoom: 0.5 });
});
