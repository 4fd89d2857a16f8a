import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";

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
