import { elementAt } from "@gridcade/eggmap";
import { decode, encode } from "fast-png";
import { centreOfColour, downloadOf, expect, restoreDatabase } from "../../../scripts/testing/browser.js";
import { button, test } from "./editor-page.js";
import { choose, drawn, openSea, savedMap } from "./map-board.js";

test("any PNG is a sheet, whose tiles make stamps and take properties; layers hide; the map is exported", async ({
  page,
  site,
}) => {
  const board = await openSea(page, site);
  const colours = [
    [255, 0, 255],
    [255, 0, 0],
    [0, 0, 255],
    [0, 0, 0],
  ];
  const data = Uint8Array.from(
    { length: 3 * 32 * 32 },
    (_, at) => colours[((at / 3) & 16 ? 1 : 0) + (at >= 3 * 32 * 16 ? 2 : 0)][at % 3],
  );
  const add = (name, bytes) =>
    page.locator(".palette-bar input").setInputFiles({ name, mimeType: "image/png", buffer: Buffer.from(bytes) });
  await add("notes.png", "not a picture");
  await expect(page.getByText("notes.png: This picture cannot be used")).toBeVisible();
  await add("<b>four.png", encode({ width: 32, height: 32, data, channels: 3 }));
  await page.getByLabel("Tile width").fill("16");
  await page.getByLabel("Tile height").fill("16");
  await button(page, "Add").click();
  await expect(page.getByLabel("Sheet", { exact: true }).locator(":checked")).toHaveText("<b>four.png");

  await button(page, "Tile 0").dragTo(button(page, "Tile 3"));
  await page.getByLabel("Z-index").selectOption("6");
  await board.click([4, 4]);
  await expect(page.getByText("A change applies to 4 laid cells too.")).toBeVisible();
  await choose(page, "Tile 1");
  await page.getByLabel("Type").selectOption("egg");
  await expect(page.getByLabel("Z-index")).toHaveValue("4");
  await page.getByLabel("Filter by Z").selectOption("4");
  await expect(page.locator(".palette-sheet .swatch")).toHaveCount(1);
  const map = await savedMap(page);
  expect(
    [
      [4, 4, 6],
      [5, 4, 4],
      [4, 5, 6],
      [5, 5, 6],
    ].map((cell) => map.elements[elementAt(map, ...cell)]?.type),
  ).toEqual(["decor", "egg", "decor", "decor"]);

  await button(page, "Map").click();
  await button(page, "Export as PNG").click();
  const png = decode(await downloadOf(page, () => button(page, "Download").click()));
  const at = png.channels * (4 * 64 * png.width + 4 * 64);
  expect([png.width, png.height, ...png.data.subarray(at, at + 3)]).toEqual([768, 512, 255, 0, 255]);

  await button(page, "Layers").click();
  expect((await centreOfColour(page, colours[0])).x).toBeCloseTo(board.at([4, 4])[0], -1);
  await button(page, "Foreground 1: shown").click();
  await button(page, "Foreground 1: dimmed").click();
  await drawn(page);
  expect(await centreOfColour(page, colours[0])).toBeUndefined();
});

test("a sheet of an earlier release is listed, a new one outlasts a reload, and a removed one is gone", async ({
  page,
  site,
}) => {
  let buffer = Buffer.of();
  await restoreDatabase(page, site, "editor-sheet-v1.json", ({ records }) => {
    const { value } = records["editor/sheet:sample"];
    buffer = Buffer.from(value.bytes, "base64");
  });
  await openSea(page, site);
  const sheets = page.getByLabel("Sheet", { exact: true });
  await sheets.selectOption({ label: "bricks.png" });
  await choose(page, "Tile 1");
  await expect(page.getByLabel("Z-index")).toHaveValue("3");
  await button(page, /^Remove from the list/).click();
  await page.locator(".palette-bar input").setInputFiles({ name: "wall.png", mimeType: "image/png", buffer });
  await button(page, "Add").click();
  await savedMap(page);
  await page.reload();
  await expect(sheets.locator("option")).toHaveText(["Egg Hunter kit", "This map’s tiles", "Saved stamps", "wall.png"]);
});
