import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "../../../scripts/testing/browser.js";
import { corpusFolder } from "../../../scripts/testing/samples.js";
import { openFile, press, saveAndRead } from "./editor-page.js";
import { canvasOf, choose, drawn } from "./map-board.js";

const INTRO = join(corpusFolder("ehm"), "Intro.ehm");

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
