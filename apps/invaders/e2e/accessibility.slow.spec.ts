import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { button, idleToTheEnd, startGame } from "./player.js";

// With a touch screen beside its keyboard, a page shows both kinds of control.
test.use({ hasTouch: true });

test("axe finds no serious fault in any menu, nor in the HUD", async ({ page, site }) => {
  await restoreDatabase(page, site, "invaders-v1.json");
  const runTicks = await startGame(page, site);
  await expect(page.getByText("Hold to fire")).toBeAttached();
  await expectAccessible(page, "the HUD");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "PAUSE" })).toBeVisible();
  await expectAccessible(page, "the pause");
  await button(page, "How to play").click();
  await expectAccessible(page, "the help");
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await page.getByText("Keys", { exact: true }).click();
  await expectAccessible(page, "the settings");
  await button(page, "Close").click();
  await button(page, /Continue/).click();
  await idleToTheEnd(page, runTicks);
  await expectAccessible(page, "game over");
  await button(page, "Title screen").click();
  await expectAccessible(page, "the title");
  await button(page, "High scores").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page, "the high scores");
});

test.describe("in French, on a small laptop", () => {
  test.use({ hasTouch: false, locale: "fr-FR", viewport: { width: 1024, height: 660 } });

  test("the cards hold their words", async ({ page, site }) => {
    await page.goto(`${site}invaders/`);
    const excess = (lists) => lists.map((list) => list.scrollWidth - list.clientWidth);
    for (const [mode, word] of [
      ["Arcade", "Livreur"],
      ["Classique", "Envahisseurs"],
    ]) {
      await button(page, new RegExp(`^${mode}$`)).click();
      await expect(page.getByText(word)).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      expect(await page.locator(".guide ul").evaluateAll(excess)).toEqual([0, 0]);
      await expect(page.locator(".guide.things")).toBeInViewport({ ratio: 1 });
    }
  });
});
