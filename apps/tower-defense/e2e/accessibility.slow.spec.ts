import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { pick, playerOf, sourceOf } from "./player.js";

// A still picture leaves the processor to axe.
test.use({ contextOptions: { reducedMotion: "reduce" } });

test("axe finds no serious fault in any screen", async ({ page, site }) => {
  const source = sourceOf({ PLANTS: 2, LIFE: 1, MONEY: 75, WAVES: "[(1,0)];[(7,0)]" });
  const player = playerOf(page, source);
  const check = async (screen, shown) => {
    await expect(shown).toBeVisible();
    await expectAccessible(page, screen);
  };
  const dialog = (name) => page.getByRole("dialog", { name });

  await page.goto(`${site}tower-defense/`);
  await check("the title", player.button(/^Play$/));
  await pick(page, { "broken.tdl": sourceOf({ LIFE: 0 }) });
  await check("a broken level", dialog("This cannot be opened"));
  await pick(page, { "trial.tdl": source });
  await player.button("Pause").click();
  await page.keyboard.press("1");
  await player.click(...player.treeTile());
  await check("a tree", player.button(/Cut down/));
  await player.click(4, 1);
  await page.keyboard.press("1");
  await check("a tower to build", player.button(/^Build/));
  await page.keyboard.press("Enter");
  await check("a tower", player.button(/^Damage/));
  await player.button("Menu").click();
  await check("the menu", dialog("Menu"));
  await player.button("Settings").click();
  await page.getByText("Keys", { exact: true }).click();
  await check("the settings", dialog("Settings"));
  await player.button("Close").last().click();
  await dialog("Menu").getByRole("button", { name: "Continue" }).click();
  await player.hurry();
  await check("defeat", dialog("Defeat"));
  await player.button("Watch the replay").click();
  await page.getByRole("slider").fill(await page.getByRole("slider").getAttribute("max"));
  await check("a replay's end", page.getByRole("status").filter({ hasText: "Defeat" }));
  await player.button("Close").click();
  await player.button("Levels").click();
  await check("the title, with an opened level", player.button("Remove Trial"));
});
