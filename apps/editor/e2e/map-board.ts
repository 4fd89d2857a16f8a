import { decodeEggMap } from "@gridcade/eggmap";
import { expect } from "../../../scripts/testing/browser.js";
import { button, newFile, saveAndRead } from "./editor-page.js";

export const canvasOf = (page) => page.locator(".map-canvas");

export const place = (page) => page.locator(".map-status .place");

/** Waits until the board has drawn all that it has to. */
export const drawn = (page) => expect(canvasOf(page)).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });

export const savedMap = async (page) => decodeEggMap(await saveAndRead(page)).map;

/** Picks a terrain, a tile or a stamp of the palette by its name. */
export const choose = (page, name) => button(page.locator(".palette-sheet"), name).click();

/** Shows the whole of a small map, and gives the ways to point at its cells, each `[column, row]`. */
export async function wholeBoard(page, columns, rows) {
  await drawn(page);
  await page.keyboard.press("0");
  await drawn(page);
  const box = await canvasOf(page).boundingBox();
  const ratio = await page.evaluate("devicePixelRatio");
  const side = Math.floor(ratio * Math.min(64, 0.96 * Math.min(box.width / columns, box.height / rows))) / ratio;
  const at = ([x, y]) => [
    box.x + box.width / 2 + (x + 0.5 - columns / 2) * side,
    box.y + box.height / 2 + (y + 0.5 - rows / 2) * side,
  ];
  return {
    at,
    hover: (cell) => page.mouse.move(...at(cell)),
    click: (cell, button = "left") => page.mouse.click(...at(cell), { button }),
    async drag([first, ...rest], button = "left") {
      await page.mouse.move(...at(first));
      await page.mouse.down({ button });
      for (const cell of rest) await page.mouse.move(...at(cell));
      await page.mouse.up({ button });
    },
  };
}

export async function openSea(page, site, columns = 12, rows = 8) {
  await newFile(page, site, { kind: "ehm", name: "Sea", columns, rows });
  await button(page, "Hide the first steps").click();
  return wholeBoard(page, columns, rows);
}

/** One layer as text, a line a row: `#` where it holds something. */
export function pictureOf({ layers, width, height }, z) {
  const rows = Array.from({ length: height }, (_, y) => [...layers[z].subarray(y * width, (y + 1) * width)]);
  return rows.map((row) => row.map((element) => (element < 0 ? "." : "#")).join("")).join("\n");
}

export const picture = (text) => text.trim().replace(/\s+/g, "\n");
