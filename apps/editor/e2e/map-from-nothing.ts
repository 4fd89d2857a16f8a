import { expect } from "../../../scripts/testing/browser.js";
import { button, newFile, saveAndRead } from "./editor-page.js";
import { choose, wholeBoard } from "./map-board.js";

/** Where `mapFromNothing` puts things, as `[column, row]` on a map of 24 x 18. */
export const PLACES = { player: [10, 10], duck: [14, 9], incubator: [9, 10], flowers: [12, 12] };

/** Makes a map that plays, as a newcomer would, and saves it with Ctrl+S. Gives the downloaded file. */
export async function mapFromNothing(page, site, name = "Skerry") {
  await newFile(page, site, { kind: "ehm", name, columns: 24, rows: 18 });
  const steps = page.getByRole("region", { name: "First steps" });
  await expect(steps).toContainText("paint an island");
  const board = await wholeBoard(page, 24, 18);

  // A shore is drawn all around, and what it holds is filled.
  await board.drag([
    [5, 6],
    [18, 6],
    [18, 14],
    [5, 14],
    [5, 6],
  ]);
  await page.keyboard.press("Control+r");
  await board.click([12, 10]);
  await page.keyboard.press("Control+r");

  await choose(page, "Flowers 0");
  await page.getByLabel("Z-index").selectOption("3");
  await page.getByLabel("Blocking").check();
  await board.click(PLACES.flowers);

  for (const thing of ["Player", "Duck", "Incubator"]) {
    await button(steps, thing).click();
    await board.click(PLACES[thing.toLowerCase()]);
  }
  await expect(steps).toContainText("It can be played");
  return saveAndRead(page);
}
