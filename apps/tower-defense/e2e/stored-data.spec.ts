import { join } from "node:path";
import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";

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

test("the viewer warns of a replay whose numbers are not the game's, and names them", async ({ page, site }) => {
  await page.goto(`${site}tower-defense/`);
  await page.locator("input[type=file]").setInputFiles(join(ROOT, "fixtures/verdicts/weak-giants.replay.json"));
  await page.getByText("This replay’s numbers are not the game’s: 1 differs.").click();
  await expect(page.getByRole("note").getByRole("listitem")).toHaveText("monsters.stone-giant.health is 1, not 300");
});
