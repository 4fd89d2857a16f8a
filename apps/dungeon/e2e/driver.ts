import { expect } from "../../../scripts/testing/browser.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page) => page.getByRole("dialog", { name: "Paused" });

/** The flock's names tell one game from another. */
const progress = (page) =>
  page
    .locator("main.play")
    .evaluate((main) =>
      [main.dataset.tick, ...[...main.querySelectorAll(".creature b")].map((b) => b.textContent)].join(" "),
    );

/** No `watchReplay`: a replay shows the other seat's secrets, so it is offered only at the end. */
export const driver = {
  name: "dungeon",
  hasLevels: false,
  async enter(page) {
    await page.getByRole("button", { name: /^(?:Play|Continue floor \d)$/ }).click();
    await expect(page.locator("main.play")).toBeVisible();
  },
  async advance(page) {
    const before = await progress(page);
    if (await menu(page).isVisible()) await button(menu(page), "Continue").click();
    await page.keyboard.press("n");
    await page.keyboard.press("Space");
    await expect.poll(() => progress(page), { intervals: [100] }).not.toBe(before);
  },
  async openMenu(page) {
    if (!(await menu(page).isVisible())) await button(page, "Menu").click();
    await expect(menu(page)).toBeVisible();
  },
  async leave(page) {
    await button(page, "Save and leave").click();
    await expect(page.locator("main.title")).toBeVisible();
  },
  progress,
  isPaused: (page) => menu(page).isVisible(),
};
