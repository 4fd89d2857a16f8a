import { expect } from "@playwright/test";
import { button, count, countedIn } from "./page.js";

const menu = (page) => page.getByRole("dialog", { name: "Menu" });

/** Where the player stands. The game runs on at once when it is entered, so its clock would not do. */
const progress = (page) => page.locator("canvas.world").getAttribute("aria-label");

export const driver = {
  name: "egg-hunter",
  hasLevels: true,
  progress,
  async enter(page) {
    await button(page, /^(Play|Continue) · /).click();
    await expect(count(page, "basket")).toBeVisible();
  },
  /** A step to the right, or down if that is barred. Neither leads back to an earlier cell. */
  async advance(page) {
    if (await menu(page).isVisible()) await menu(page).getByRole("button", { name: "Continue" }).click();
    await countedIn(page);
    const before = await progress(page);
    for (const key of ["ArrowRight", "ArrowDown"]) {
      await page.keyboard.press(key);
      await page.evaluate(async () => {
        // A step takes ten ticks, and the page follows the game within a few more.
        const began = performance.now();
        for (let frame = 0; frame < 3 || performance.now() - began < 300; frame++)
          await new Promise(requestAnimationFrame);
      });
      if ((await progress(page)) !== before) return;
    }
    await expect.poll(() => progress(page)).not.toBe(before);
  },
  async openMenu(page) {
    if (!(await menu(page).isVisible())) await button(page, "Menu").click();
    await expect(menu(page)).toBeVisible();
  },
  async leave(page) {
    await button(page, "Maps").click();
    await expect(page.getByRole("heading", { name: "Maps" })).toBeVisible();
  },
  isPaused: (page) => menu(page).isVisible(),
  watchReplay: (page) => button(page, "Watch the replay").click(),
};
