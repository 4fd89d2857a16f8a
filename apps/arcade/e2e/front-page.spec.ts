import { expect, test } from "../../../scripts/testing/browser.js";
import { linkWithPicture, TITLES } from "./front-page.js";

test("the built site works under a sub-path, links to each app and back, and asks nothing of another host", async ({
  page,
  site,
}) => {
  const wrong = [];
  const isOwn = (url) => [site, "data:", "blob:"].some((start) => url.startsWith(start));
  page.on("request", (request) => isOwn(request.url()) || wrong.push(request.url()));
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
