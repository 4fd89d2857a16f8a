import { expect } from "../../../scripts/testing/browser.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const menu = (page) => page.getByRole("dialog", { name: "Menu" });
const gold = (page) => page.locator(".gauge.coin b");

/** Plays the first level, as one who has won none. */
export const driver = {
  name: "tower-defense",
  hasLevels: true,
  async enter(page) {
    await page.locator(".banner-title .button").click();
    await expect(gold(page)).toBeVisible();
  },
  /** Builds on the tile that the lesson offers, and sells at a loss. The gold lasts for five of these. */
  async advance(page) {
    if (await menu(page).isVisible()) await button(menu(page), "Continue").click();
    await expect(menu(page)).toHaveCount(0);
    if (await driver.isPaused(page)) await button(page.locator(".top-bar"), "Continue").click();
    const before = Number(await gold(page).textContent());
    for (const key of ["1", "Enter", "x"]) await page.keyboard.press(key);
    await expect(gold(page)).toHaveText(String(before - 15));
  },
  async openMenu(page) {
    if (!(await menu(page).isVisible())) await button(page, "Menu").click();
    await expect(menu(page)).toBeVisible();
  },
  async leave(page) {
    await button(menu(page), "Levels").click();
    await expect(page.locator(".banner-title")).toBeVisible();
  },
  progress: async (page) => `${await gold(page).textContent()} gold`,
  isPaused: async (page) => (await page.locator('.time-tools [aria-label="Continue"]').count()) > 0,
  watchReplay: (page) => button(menu(page), "Watch the replay").click(),
};
