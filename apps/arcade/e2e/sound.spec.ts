import { join } from "node:path";
import { bundleForPage, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { expectSoundRight } from "./expect-sound.js";

test("every track loops with no gap or click, and every effect starts at once", async ({ page, site }) => {
  await page.goto(site);
  await page.addScriptTag({ content: await bundleForPage(join(ROOT, "scripts/testing/sound-check.ts"), "check") });
  for (const game of ["tower-defense", "egg-hunter", "invaders", "dungeon"])
    expectSoundRight(await page.evaluate((url) => check.checkSound(url), `${site}${game}/`));
});
