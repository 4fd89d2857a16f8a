import { expect } from "../../../scripts/testing/browser.js";
import { press, test } from "./editor-page.js";
import { canvasOf, choose, openSea, picture, pictureOf, place, savedMap } from "./map-board.js";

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
  await expect(page.locator(".chosen-tile b")).toHaveText("Cottage");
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
