import { expect, test } from "../../../scripts/testing/browser.js";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

test.use({ serviceWorkers: "block" });

test.describe("in French", () => {
  test.use({ locale: "fr-CA" });

  test("a progress bar shows before any code has come, and a way to try again if none does", async ({ page, site }) => {
    const held = new Promise((hold) => page.route("**/assets/index-*.js", hold, { times: 1 }));
    await page.goto(`${site}invaders/`, { waitUntil: "commit" });
    await expect(page.getByRole("progressbar", { name: "Chargement…" })).toBeVisible();
    await (await held).abort();
    await expect(page.getByRole("alert")).toHaveText("Vérifiez votre connexion, puis réessayez.");
    await button(page, "Réessayer").click();
    await expect(button(page, "Jouer")).toBeVisible();
  });
});

test("play waits for its art, shows how far it is, tries again, and goes on with no effects", async ({
  page,
  site,
}) => {
  await page.route("**/sounds/*.mp3", (route) => route.abort());
  const held = new Promise((hold) => page.route("**/art/0.webp", hold, { times: 1 }));
  await page.goto(`${site}invaders/`);
  await button(page, "Play").click();
  const bar = page.getByRole("progressbar", { name: "Loading…" });
  await expect.poll(() => bar.evaluate(({ position }) => position > 0 && position < 1)).toBe(true);
  await (await held).abort();
  await expect(page.getByRole("heading", { name: "Some files did not load." })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".score")).toHaveText("0");
});
