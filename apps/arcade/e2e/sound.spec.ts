import { join } from "node:path";
import { bundleForPage, expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";

test("every track loops with no gap or click, and every effect starts at once", async ({ page, site }) => {
  await page.goto(site);
  await page.addScriptTag({ content: await bundleForPage(join(ROOT, "scripts/testing/sound-check.ts"), "check") });
  for (const game of ["tower-defense", "egg-hunter", "invaders", "dungeon"]) {
    const { tracks, effects } = await page.evaluate((url) => check.checkSound(url), `${site}${game}/`);
    expect(Math.min(tracks.length, effects.length)).toBeGreaterThan(1);
    for (const { name, extraSamples, mismatch, click, level } of tracks) {
      expect.soft(Math.abs(extraSamples), name).toBeLessThan(1);
      expect.soft(mismatch, name).toBeLessThan(0.5);
      expect.soft(click, name).toBeLessThan(1);
      expect.soft(level, name).toBeGreaterThan(0.8);
    }
    for (const { name, onsetMs } of effects) expect.soft(onsetMs, name).toBeLessThan(20);
  }
});
