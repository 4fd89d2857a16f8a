import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { button, openReplay, openRoom, SMALL_DESK, serveRooms } from "./table.js";

test.use(SMALL_DESK);

test("every menu, dialog and HUD is accessible", async ({ page, context }) => {
  // A flock that starves at once, for an ending.
  const host = await serveRooms({ numbers: { hunger: { seconds: 0.1, pangSeconds: 0.1 } }, speed: 5 });
  const check = async (screen, sign, on = page) => {
    await expect(on.locator(sign).first()).toBeVisible();
    await expectAccessible(on, screen);
  };
  try {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(host.url);
    await check("the title", ".title");
    await button(page, "How to play").click();
    await check("the rules", ".help");
    await page.keyboard.press("Escape");
    await button(page, /^Flock/).click();
    await check("the flocks", ".flocks");
    await page.keyboard.press("Escape");

    await button(page, "Play").click();
    await check("the shepherd's HUD", ".lesson");
    await button(page, "Menu").click();
    await check("the menu", ".menu");
    await button(page, "Settings").click();
    await check("the settings", "dialog");
    await page.keyboard.press("Escape");
    await button(page, "Save and leave").click();

    await button(page, "Trapper").click();
    await button(page, "New game").click();
    await page.locator("button.card").first().click();
    await check("the trapper's HUD", "button.card");
    await page.goBack();

    await openReplay(page);
    await check("a replay", ".replay-hud .last-die");
    await page.goto(`${host.url}#/join/nonsense`);
    await check("a room that is not found", "[role=alert]");
    await button(page, "Title screen").click();

    const code = await openRoom(page, "click");
    await check("the lobby", ".room-code");
    const other = await context.newPage();
    await other.goto(`${host.url}#/join/${code}`);
    await expect(page.locator(".ending")).toBeVisible();
    await other.close();
    await check("an ending", ".ending");
  } finally {
    await page.close();
    await host.stop();
  }
});
