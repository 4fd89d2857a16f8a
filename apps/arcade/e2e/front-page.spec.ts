import { expect, test } from "../../../scripts/testing/browser.js";
import { startDev } from "../../../scripts/testing/servers.js";

const TITLES = ["Tower Defence", "Egg Hunter", "Invaders", "Dungeon", "Editor"];

async function linkWithPicture(page, title) {
  const link = page.getByRole("link", { name: title });
  await expect.poll(() => link.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  return link;
}

test("pnpm dev opens the front page, with a picture of each app and the app behind it", async ({ page }) => {
  const server = await startDev("dev");
  try {
    await page.goto(server.url);
    for (const title of TITLES) {
      const path = await (await linkWithPicture(page, title)).getAttribute("href");
      expect(await (await page.request.get(server.url + path)).text()).toContain(`/${path}src/main.tsx`);
    }
  } finally {
    await server.close();
  }
});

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
  for (const title of TITLES) {
    await (await linkWithPicture(page, title)).click();
    await expect(page.getByRole("heading", { name: title, level: 1 })).toBeVisible();
    await page.getByRole("link", { name: "All games" }).click();
  }
  await expect(page.getByRole("heading", { name: "Gridcade" })).toBeVisible();
  expect(wrong).toEqual([]);
});
