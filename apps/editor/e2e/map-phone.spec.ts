import { expect, PHONE } from "../../../scripts/testing/browser.js";
import { button, newFile, test } from "./editor-page.js";
import { canvasOf, openSea, picture, pictureOf, place, savedMap, wholeBoard } from "./map-board.js";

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

  test("either way up, the map keeps the screen, and a panel folds away when it is touched", async ({ page, site }) => {
    await openSea(page, site);
    for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(viewport);
      await button(page, "Tiles").tap();
      await button(page, "Rock").tap();
      const { x, y, width, height } = await canvasOf(page).boundingBox();
      expect((width * height) / (360 * 640)).toBeGreaterThan(0.65);
      await page.touchscreen.tap(x + 20, y + 20);
      await expect(button(page, "Rock")).toBeHidden();
    }
    await button(page, "Pan").tap();
    await expect(place(page)).toBeVisible();
  });

  test("one finger paints, and two pan and pinch without leaving a mark", async ({ page, site }) => {
    const board = await openSea(page, site);
    const session = await page.context().newCDPSession(page);
    async function touch(...moments) {
      for (const [at, cells] of moments.entries()) {
        const touchPoints = cells.map(board.at).map(([x, y], id) => ({ x, y, id }));
        await session.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await button(page, "Tiles").tap();
    await button(page, "Rock").tap();
    await button(page, "Tiles").tap();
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
