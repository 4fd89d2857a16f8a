import { join } from "node:path";
import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { openLevel, pick, sourceOf } from "./player.js";

test("what the first release stored opens whole: settings, library, stars and a game in progress", async ({
  page,
  site,
}) => {
  await restoreDatabase(page, site, "tower-defense-v1.json");
  await page.goto(`${site}tower-defense/`);
  await page.getByRole("button", { name: /Trial.*2 étoiles sur 3.*Reprendre/ }).click();
  await expect(page.locator(".gauge b")).toHaveText(["3", "220", "0/2"]);
  await expect(page.getByRole("button", { name: "Remettre le son" })).toBeVisible();
  await expect(page.getByRole("button", { name: /Appeler/ })).toContainText("G");
});

test("stars and Continue outlast a change of music, a copy has none, and other gold offers the old game", async ({
  page,
  site,
}) => {
  const level = { WAVES: "[(1,0)]" };
  const { button, click, hurry, gold } = await openLevel(page, site, sourceOf(level));
  const build = async () => {
    await button(/^Arrow/).click();
    await click(4, 1);
  };
  await build();
  await hurry();
  await button("Play again").click();
  await build();
  await page.goBack();

  const retouched = `# Calmer\n${sourceOf({ ...level, MUSIC_PATH: "music/tide.wav" })}`;
  await pick(page, { "trial.tdl": retouched, "copy.tdl": retouched });
  await button("Replace it").click();
  await expect(button(/^Copy.*0 stars/)).not.toContainText("Continue");
  await expect(button(/^Trial.*3 stars.*Continue/)).toBeVisible();

  await pick(page, { "trial.tdl": sourceOf({ ...level, MONEY: 999 }) });
  await button("Replace it").click();
  await expect(gold).toHaveText("999");
  await button("Continue the old game").click();
  await expect(gold).toHaveText("250");
});

test("the viewer warns of a replay whose numbers are not the game's, and names them", async ({ page, site }) => {
  await page.goto(`${site}tower-defense/`);
  await page.locator("input[type=file]").setInputFiles(join(ROOT, "fixtures/verdicts/weak-giants.replay.json"));
  await page.getByText("This replay’s numbers are not the game’s: 1 differs.").click();
  await expect(page.getByRole("note").getByRole("listitem")).toHaveText("monsters.stone-giant.health is 1, not 300");
});
