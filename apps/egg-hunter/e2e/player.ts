import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { downloadOf, expect, takeOverFrames } from "../../../scripts/testing/browser.js";
import { button, count, countedIn } from "./page.js";

const ARROWS = { "^": "ArrowUp", ">": "ArrowRight", v: "ArrowDown", "<": "ArrowLeft", "!": "Space" };

/** Starts a map with a fixed seed, and with the page's frames in the test's hands. `site` may be a link. */
export async function start(page, site, name, how = "click") {
  await page.clock.setFixedTime(1_800_000_000_000);
  await page.goto(site.includes("#") ? site : `${site}egg-hunter/`);
  await expect(button(page, name).first()).toBeVisible();
  const runTicks = await takeOverFrames(page);
  await button(page, name).first()[how]();
  await expect(count(page, "basket")).toBeVisible();
  await countedIn(page);
  await runTicks(0);
  return {
    runTicks,
    /** Presses each key, and lets the step that it starts end. */
    async press(keys) {
      for (const key of keys) {
        await page.keyboard.press(ARROWS[key]);
        await runTicks(11);
      }
    },
    /** Clicks or taps a cell, counted from the player's, and gives the walk time to end. */
    async goBy(x, y, ticks = 240) {
      const { width, height } = page.viewportSize();
      const zoom = Math.max(40, Math.sqrt(width * height) / 16);
      const point = [width / 2 + x * zoom, height / 2 + y * zoom];
      await (how === "tap" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
      await runTicks(ticks);
    },
    /** The game so far, run again in Node from the replay that the page saves. */
    async finish() {
      await button(page, "Menu").click();
      await button(page, "Watch the replay").click();
      await runTicks(1);
      const file = await downloadOf(page, () => button(page, "Save the replay").click());
      return verifyReplay(eggHunter, parseReplay(file, eggHunter).replay).state;
    },
  };
}
