import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeEggMap, elementAt, findPlayer } from "@gridcade/eggmap";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { decode, encode } from "fast-png";
import { unzipSync } from "fflate";
import { centreOfColour, downloadOf, expect, PHONE, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { corpusFolder } from "../../../scripts/testing/samples.js";
import { button, newFile, openFile, saveAndRead } from "./desk.js";
import { canvasOf, choose, drawn, picture, pictureOf, savedMap, wholeBoard } from "./map-board.js";
import { mapFromNothing, PLACES } from "./map-from-nothing.js";

const INTRO = join(corpusFolder("ehm"), "Intro.ehm");
const place = (page) => page.locator(".map-status .place");
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function openSea(page, site, columns = 12, rows = 8) {
  await newFile(page, site, { kind: "ehm", name: "Sea", columns, rows });
  await button(page, "Hide the first steps").click();
  return wholeBoard(page, columns, rows);
}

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
  await expect(page.locator(".hunt .button").first()).toBeVisible();
  await page.keyboard.press("ArrowRight", { delay: 300 });
  await page.keyboard.press("Escape");
  await button(page, "Watch the replay").click();
  const { replay } = parseReplay(await downloadOf(page, () => button(page, "Save the replay").click()), eggHunter);
  expect(Buffer.from(replay.setup.maps[0].file, "base64")).toEqual(bytes);
  expect(verifyReplay(eggHunter, replay).state.player.cell % 24).toBeGreaterThan(10);
});

test("each tool paints with one button and erases with the other", async ({ page, site }) => {
  const board = await openSea(page, site);
  await page.evaluate("globalThis.notReloaded = true");
  await choose(page, "Rock");
  await press(page, "r");
  await board.drag([
    [0, 0],
    [5, 5],
    [3, 2],
  ]);
  await press(page, "l");
  await board.drag([
    [5, 0],
    [8, 3],
  ]);
  await press(page, "b");
  await board.drag([
    [0, 5],
    [11, 5],
  ]);
  await board.drag(
    [
      [1, 1],
      [2, 1],
    ],
    "right",
  );
  await press(page, "Control+r");
  await board.click([4, 7]);
  await press(page, "Control+z", "Control+r", "e");
  await board.click([11, 5]);

  // Esc gives up a drag, and does not leave.
  await press(page, "b");
  await board.hover([0, 7]);
  await page.mouse.down();
  await board.hover([6, 7]);
  await press(page, "Escape");
  await page.mouse.up();

  // The keys alone paint too, with what the eyedropper took.
  await choose(page, "Flowers 0");
  await press(page, "i");
  await board.click([0, 0]);
  await press(page, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  expect(pictureOf(await savedMap(page), 5)).toBe(
    picture(`
    ####.#......
    #..#..#.....
    ####...#....
    ........#...
    ............
    ###########.
    ............
    ........#...`),
  );

  await press(page, "0", "Control+r");
  await board.click([3, 5], "right");
  expect(pictureOf(await savedMap(page), 5).split("\n")[5]).toBe("............");
  expect(await page.evaluate("globalThis.notReloaded")).toBe(true);
});

test("a selection is moved, copied, cut and pasted, and a stroke crosses the edge of the wrapped view", async ({
  page,
  site,
}) => {
  const board = await openSea(page, site);
  await choose(page, "Cottage");
  await board.click([0, 1]);
  await press(page, "s");
  await board.drag([
    [1, 1],
    [3, 2],
  ]);
  await expect(page.getByLabel("With the ground")).not.toBeChecked();
  await page.keyboard.down("Alt");
  await board.click([2, 1]);
  await page.keyboard.up("Alt");
  await expect(page.locator(".in-hand b")).toHaveText("Cottage");
  await press(page, "s");
  await board.drag([
    [4, 2],
    [3, 2],
  ]);
  await press(page, "Escape");
  await board.click([2, 2]);
  await press(page, "Control+c");
  await board.hover([6, 6]);
  await press(page, "Control+v");
  await board.click([7, 5]);
  await press(page, "Control+v");
  await board.click([10, 2]);
  await press(page, "Control+x", "w");
  await choose(page, "Rock");
  await board.drag([
    [10, 7],
    [10, 8],
  ]);
  expect(pictureOf(await savedMap(page), 5)).toBe(
    picture(`
    ..........#.
    ............
    ..##........
    ............
    ............
    ......##....
    ............
    ..........#.`),
  );
});

test("a drag that reaches the edge of the view scrolls it", async ({ page, site }) => {
  const board = await openSea(page, site, 40, 8);
  await press(page, "+", "+", "s");
  const box = await canvasOf(page).boundingBox();
  await board.hover([20, 4]);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 6, box.y + box.height / 2);
  await expect(place(page)).toHaveText(/^39, /);
});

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
    value.bytes = new Uint8Array(buffer);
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
  await expect(sheets.locator("option")).toHaveText(["Egg Hunter kit", "This map’s tiles", "wall.png"]);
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
  await button(page, "Apply").click();
  await page.getByLabel("Quotas").fill("2, 4");
  await button(page, "Apply").click();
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

test("the original's Intro.ehm, edited, undone and saved, has the same entries", async ({ page, site }) => {
  test.skip(!existsSync(INTRO), "the corpus is absent");
  const original = readFileSync(INTRO);
  await openFile(page, site, "Intro.ehm", original);
  await drawn(page);
  await canvasOf(page).click({ button: "right" });
  await page.getByLabel("Sheet", { exact: true }).selectOption("kit");
  await choose(page, "Oak");
  await canvasOf(page).click();
  const edited = unzipSync(await saveAndRead(page));
  await press(page, "Control+z", "Control+z");
  const [before, after] = [unzipSync(original), unzipSync(await saveAndRead(page))];
  for (const entry of ["map.dat", "spritesheet.dat", "spritesheet.png"]) {
    const isSame = (entries) => Buffer.compare(entries[entry], before[entry]) === 0;
    expect([entry, isSame(edited), isSame(after)]).toEqual([entry, false, true]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new map has most of the screen, under a thin strip of first steps that keep their places", async ({
    page,
    site,
  }) => {
    await newFile(page, site, { kind: "ehm", name: "Sea", columns: 12, rows: 8 });
    const strip = page.locator(".first-steps");
    const { x } = await button(strip, "Incubator").boundingBox();
    await page.touchscreen.tap(...(await wholeBoard(page, 12, 8)).at([5, 4]));
    await expect(button(strip, "Island (done)")).toBeVisible();
    expect((await button(strip, "Incubator").boundingBox()).x).toBe(x);
    expect((await strip.boundingBox()).height).toBeLessThan(64);
    expect((await canvasOf(page).boundingBox()).height).toBeGreaterThan(400);
  });

  test("one finger paints, and two pan and pinch without leaving a mark", async ({ page, site }) => {
    await openSea(page, site);
    await button(page, "Tiles").tap();
    const board = await wholeBoard(page, 12, 8);
    const session = await page.context().newCDPSession(page);
    async function touch(...moments) {
      for (const [at, cells] of moments.entries()) {
        const touchPoints = cells.map(board.at).map(([x, y], id) => ({ x, y, id }));
        await session.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await button(page, "Rock").tap();
    await touch([[1, 1]], [[3, 1]], [[6, 1]]);
    await touch([[2, 3]]);
    // To twice the size, about the middle of the map.
    await touch(
      [
        [4.5, 3.5],
        [6.5, 3.5],
      ],
      [
        [4, 3.5],
        [7, 3.5],
      ],
      [
        [3.5, 3.5],
        [7.5, 3.5],
      ],
    );
    await expect(page.getByRole("img", { name: "Minimap" })).toBeVisible();
    await touch([[10.5, 4.5]]);
    expect(pictureOf(await savedMap(page), 5)).toBe(
      picture(`
      ............
      .######.....
      ............
      ..#.........
      ........#...
      ............
      ............
      ............`),
    );
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});
