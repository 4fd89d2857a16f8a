import { expect } from "../../../scripts/testing/browser.js";
import { test } from "../../../scripts/testing/dev-server.js";
import { linkWithPicture, TITLES } from "./front-page.js";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

test("pnpm dev opens the front page, with a picture of each app and the app behind it", async ({ page, serve }) => {
  const url = await serve("dev");
  await page.goto(url);
  for (const title of TITLES) {
    const path = await (await linkWithPicture(page, title)).getAttribute("href");
    expect(await (await page.request.get(url + path)).text()).toContain(`/${path}src/main.tsx`);
  }
});

test("served alone, Egg Hunter plays its own maps", async ({ page, serve }) => {
  await page.goto(await serve("--filter @gridcade/egg-hunter dev"));
  await button(page, /^Amber Dunes/).click();
  await expect(page.locator(".count.medal b")).toHaveText("0 / 6");
});

test("served alone, Invaders plays", async ({ page, serve }) => {
  await page.goto(await serve("--filter @gridcade/invaders dev"));
  await button(page, "Play").click();
  await expect(page.locator(".score")).toHaveText("0");
});

test("served alone, the dungeon plays and opens a room", async ({ page, serve }) => {
  await page.goto(await serve("--filter @gridcade/dungeon dev"));
  await button(page, "Play").click();
  await expect(page.locator(".lesson")).toBeVisible();
  await page.goBack();
  await button(page, "Open a room").click();
  await expect(page.locator(".room-code")).toHaveText(/^[A-Z]{5}$/);
});

test("served alone, the editor brings the games along, to copy a map from and to try it in", async ({
  page,
  serve,
}) => {
  await page.goto(await serve("--filter @gridcade/editor dev"));
  await button(page, /^Edit a copy of .*\.ehm/).click();
  await button(page, "Play").click();
  await expect(page.frameLocator("iframe.test-play").locator("canvas.world")).toBeVisible();
});
