import { fileOf, STILL } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { button, count, pick } from "./page.js";

test("axe finds no serious fault, from the title to the ending", async ({ page, site }) => {
  const check = async (name, shown) => {
    await expect(shown).toBeVisible();
    await expectAccessible(page, name);
  };
  const dialog = (name) => page.getByRole("dialog", { name });
  await page.setViewportSize({ width: 800, height: 560 });
  await page.goto(`${site}egg-hunter/`);
  await check("the title", button(page, /^Play · /));
  await expect(button(page, /^Play · /)).toBeFocused();
  await pick(page, "bad.ehm", Buffer.from("no map"));
  await check("a map's faults", page.getByRole("dialog"));
  await page.keyboard.press("Escape");

  await pick(page, "tiny.ehm", fileOf("@eN~ d.U~", { quotas: [1], timings: { ...STILL, hatch: 0.1 } }).bytes);
  await check("the HUD", count(page, "basket"));
  await page.keyboard.press("m");
  await check("the map", dialog("Map"));
  await page.keyboard.press("m");
  await button(page, "Menu").click();
  await check("the menu", dialog("Menu"));
  await button(page, "Save or load").click();
  await check("the saves", button(page, /^Autosave/));
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await check("the settings", dialog("Settings"));
  await page.keyboard.press("Escape");
  await button(page, "Continue").click();

  await page.keyboard.down("ArrowRight");
  await check("a question", button(page, /^Deposit/));
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Space");
  await check("the ending", dialog("All medals won!"));
  await button(page, "Watch the replay").click();
  await check("the replay", button(page, "Save the replay"));
});
