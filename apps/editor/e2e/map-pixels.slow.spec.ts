import { addElements, createEggMap, encodeEggMap, setCell } from "@gridcade/eggmap";
import { expect, pixelsOf, pretendGpu } from "../../../scripts/testing/browser.js";
import { openFile, test } from "./editor-page.js";
import { drawn, savedMap } from "./map-board.js";

const [SIDE, RED, STEP] = [300, 200, 36];

/** Green tells a cell's column and blue its row, both modulo 7. All have one red, so any other red is a seam. */
function chart() {
  const map = createEggMap({ width: SIDE, height: SIDE });
  const plain = (green, blue, z) => ({
    pixels: new Uint8Array(new Uint32Array(64 * 64).fill(0xff000000 | (blue << 16) | (green << 8) | RED).buffer),
    z,
  });
  // The first is what the brush holds. It is on the backdrop, so painting it hides nothing.
  addElements(map, [
    plain(0, 0, 0),
    ...Array.from({ length: 49 }, (_, at) => plain(STEP * (at % 7), STEP * Math.floor(at / 7), 1)),
  ]);
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) setCell(map, x, y, 1 + (x % 7) + 7 * (y % 7));
  map.view = { column: 125, row: 126, zoom: 1.1 };
  return encodeEggMap(map);
}

for (const [ratio, gpu] of [
  [1, true],
  [1.5, false],
  [2, false],
]) {
  test.describe(`at a pixel ratio of ${ratio}${gpu ? ", on WebGL" : ""}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 901, height: 503 } });

    test("a click lands on the cell drawn under it, and no seam shows, near and far", async ({ page, site }) => {
      if (gpu) await pretendGpu(page);
      await openFile(page, site, "chart.ehm", chart());
      await drawn(page);
      await page.keyboard.press("g");
      await page.addStyleTag({ content: ".first-steps, .map-minimap { display: none }" });
      const box = await page.locator(".map-board").boundingBox();
      const [left, top, right, bottom] = [box.x + 2, box.y + 2, box.x + box.width - 2, box.y + box.height - 2].map(
        (at) => Math.round(at * ratio),
      );
      const clicked = new Set();

      for (const steps of [0, 3, 3, 2]) {
        for (let step = 0; step < steps; step++) await page.keyboard.press("-");
        await page.mouse.move(0, 0);
        await drawn(page);
        const { data, width } = await pixelsOf(page);
        let seams = 0;
        for (let y = top; y < bottom; y++)
          for (let x = left; x < right; x++) seams += Math.abs(data[4 * (y * width + x)] - RED) > 2;
        expect(seams).toBe(0);

        // Where two cells are mixed, a pixel belongs to neither.
        const toneAt = (x, y, channel) => data[4 * (y * width + x) + channel] / STEP;
        const isPure = (x, y) => [1, 2].every((channel) => Number.isInteger(toneAt(x, y, channel)));
        for (const [startX, startY, way] of [
          [left, top, 1],
          [right, bottom, -1],
        ]) {
          // The very corner of a cell: its first pixel both ways, or its last.
          let [x, y] = [startX, startY];
          const entering = (byX, byY, channel) =>
            toneAt(x - byX, y - byY, channel) !== toneAt(x, y, channel) &&
            toneAt(x + byX, y + byY, channel) === toneAt(x, y, channel);
          while (!entering(way, 0, 1)) x += way;
          while (!entering(0, way, 2)) y += way;
          expect(isPure(x, y)).toBe(true);
          await page.mouse.click((x + 0.5) / ratio, (y + 0.5) / ratio);
          const [column, row] = (await page.locator(".map-status .place").innerText()).split(",").map(Number);
          expect([column % 7, row % 7]).toEqual([toneAt(x, y, 1), toneAt(x, y, 2)]);
          clicked.add(row * SIDE + column);
        }
      }
      const { layers } = await savedMap(page);
      expect(new Set([...layers[0].keys()].filter((cell) => layers[0][cell] === 0))).toEqual(clicked);
    });
  });
}
