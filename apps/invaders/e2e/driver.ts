import { expect } from "../../../scripts/testing/browser.js";

const pauseScreen = (page) => page.getByRole("heading", { name: "PAUSE" });

/** The seed and the tick, as the score takes too long to change. */
const progress = (page) => page.locator(".hud").getAttribute("data-moment");

export const driver = {
  name: "invaders",
  hasLevels: false,
  resumeLabel: "Continue Esc",
  async enter(page) {
    await page.locator(".title .primary").click();
    await expect(page.locator(".hud")).toBeVisible();
  },
  async advance(page) {
    const before = await progress(page);
    if (await pauseScreen(page).isVisible()) await page.getByRole("button", { name: "Continue" }).first().click();
    await page.keyboard.press("Space");
    await expect.poll(() => progress(page)).not.toBe(before);
  },
  async openMenu(page) {
    if (!(await pauseScreen(page).isVisible())) await page.keyboard.press("Escape");
    await expect(pauseScreen(page)).toBeVisible();
  },
  async leave(page) {
    await page.getByRole("button", { name: "Title screen" }).click();
    await expect(page.getByRole("heading", { name: "Invaders" })).toBeVisible();
  },
  progress,
  isPaused: (page) => pauseScreen(page).isVisible(),
};
