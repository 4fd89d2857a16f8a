import { expect, test } from "../../../scripts/testing/browser.js";

test("the built site works under a sub-path, links to each app and back, and asks nothing of another host", async ({
  page,
  site,
}) => {
  const wrong = [];
  page.on(
    "request",
    (request) => request.url().startsWith(site) || request.url().startsWith("data:") || wrong.push(request.url()),
  );
  page.on("response", (response) => response.status() >= 400 && wrong.push(response.url()));
  await page.goto(site);
  for (const title of ["Tower Defence", "Egg Hunter", "Invaders", "Dungeon", "Editor"]) {
    const link = page.getByRole("link", { name: title });
    await expect.poll(() => link.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await link.click();
    await expect(page.getByRole("heading", { name: title, level: 1 })).toBeVisible();
    await page.getByRole("link", { name: "All games" }).click();
  }
  await expect(page.getByRole("heading", { name: "Gridcade" })).toBeVisible();
  expect(wrong).toEqual([]);
});
