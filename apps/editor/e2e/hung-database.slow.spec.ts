import { expect } from "../../../scripts/testing/browser.js";
import { openFile, test } from "./editor-page.js";

const LEVEL = "LIFE=5\nMONEY=900\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)]\n";
const state = (page) => page.locator(".top-bar .state");

test("a database that never answers ends in a download", async ({ page, site }) => {
  await page.clock.install();
  await openFile(page, site, "bay.tdl", LEVEL);
  await page.evaluate(() => {
    indexedDB.open("gridcade").onsuccess = ({ target: { result } }) => {
      const names = result.transaction("names", "readwrite").objectStore("names");
      const hold = () => names.count().addEventListener("success", hold);
      hold();
    };
  });
  await page.locator(".cm-content").click();
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  await expect(state(page)).toHaveText("Saving…");
  await page.clock.fastForward(60_000);
  await downloading;
  await expect(page.locator(".alerts")).toContainText("Your work was downloaded instead");
});
