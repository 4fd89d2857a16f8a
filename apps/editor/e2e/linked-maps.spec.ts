import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expect, restoreDatabase } from "../../../scripts/testing/browser.js";
import { button, openHome, pickFiles, press, saveAndRead, test } from "./editor-page.js";
import { choose, drawn, openSea, picture, pictureOf, savedMap } from "./map-board.js";

const notices = (page) => page.locator(".notices");

test("a saved stamp works in another map, turned; it is renamed, and deleted with an undo", async ({ page, site }) => {
  await restoreDatabase(page, site, "editor-stamp-v1.json");
  const board = await openSea(page, site, 8, 8);
  await page.getByLabel("Sheet", { exact: true }).selectOption("Saved stamps");
  await choose(page, "Tunnel");
  await press(page, "z");
  await board.click([1, 1]);
  await press(page, "s", "Control+a", "k");
  await page.getByLabel("Name", { exact: true }).fill("Corner");
  await press(page, "Enter");
  await expect(button(page, "Corner")).toBeVisible();
  await press(page, "x", "u");
  const map = await savedMap(page);
  expect(pictureOf(map, 1)).toBe(picture(`${"........ ".repeat(5)}${"......#. ".repeat(3)}`));
  expect(map.meta.passages).toEqual([{ x: 6, y: 7, to: { x: 6, y: 5 } }]);

  await board.drag([
    [6, 4],
    [6, 7],
  ]);
  await button(page, "Copy").click();
  await button(page, "Paste").click();
  await button(page, "Rotate left").click();
  await board.click([2, 1]);
  expect((await savedMap(page)).meta.passages[1]).toEqual({ x: 3, y: 1, to: { x: 1, y: 1 } });

  await page.reload();
  await page.getByLabel("Sheet", { exact: true }).selectOption("Saved stamps");
  await button(page, "Rename Corner").click();
  await page.getByLabel("Name", { exact: true }).fill("Nook");
  await press(page, "Enter");
  await button(page, "Delete Nook").click();
  await expect(button(page, "Nook")).toBeHidden();
  await button(notices(page), "Undo").click();
  await expect(button(page, "Nook")).toBeVisible();
});

test("passages follow a flip and a rename, under a tab with unsaved work", async ({ page, site, context }) => {
  const home = fileOf("@O.O.... ........", {
    passages: [
      { x: 1, y: 0, to: { map: "cave.ehm", x: 1, y: 0 } },
      { x: 3, y: 0, to: { map: "gone.ehm", x: 0, y: 0 } },
    ],
  });
  await openHome(page, site);
  await pickFiles(page, ["home.ehm", home.bytes], ["cave.ehm", fileOf("@.....").bytes]);
  await button(page, "Linked maps").click();
  await expect(page.locator(".link-list li")).toHaveText([/gone.ehm.*no such map/, /to cave.ehm at 1, 0 *One-way/]);

  const other = await context.newPage();
  await other.goto(`${site}editor/#edit/ehm/home.ehm`);
  await drawn(other);
  await press(other, "u");

  await button(page, "to cave.ehm at 1, 0").press("Enter");
  await expect(page.locator(".map-status .place")).toContainText("1, 0");
  await press(page, "m");
  await expect(notices(page)).toContainText("from home.ehm will follow when you save");
  await saveAndRead(page);
  await expect(notices(page)).toContainText("were updated in home.ehm");
  await expect(notices(other)).toContainText("Your work here is kept");
  await button(other, "Map").click();
  await button(notices(page), "Undo").click();
  await expect(button(other, /→ cave.ehm 1, 0/)).toBeVisible();
  await press(page, "Control+y", "Escape");
  await button(page, "Save and leave").click();
  await expect(button(page, "Edit cave.ehm")).toBeVisible();
  await expect(notices(page)).toContainText("were updated in home.ehm");

  await button(page.getByRole("listitem", { name: "cave.ehm" }), "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("den");
  await press(page, "Enter");
  await expect(button(other, /→ den.ehm 4, 0/)).toBeVisible();
  await button(notices(page), "Undo").click();
  await expect(button(page, "Edit cave.ehm")).toBeVisible();
  await expect(button(other, /→ cave.ehm 4, 0/)).toBeVisible();

  await expect(other.locator(".top-bar .state")).toHaveText("Unsaved");
  expect((await savedMap(other)).meta.passages[0].to).toEqual({ map: "cave.ehm", x: 4, y: 0 });
});
