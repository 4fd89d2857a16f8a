import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { button, drop } from "./player.js";

test("axe finds no serious fault on the front page, nor on the screens that all apps share", async ({ page, site }) => {
  await page.goto(site);
  await expect(page.getByRole("heading", { name: "Gridcade" })).toBeVisible();
  await expectAccessible(page, "the front page");

  await page.getByRole("link", { name: "Tower Defence" }).click();
  await button(page, "Settings").click();
  await page.getByText("Keys", { exact: true }).click();
  await page.getByText("Your progress and files").click();
  await expectAccessible(page, "the settings, the keys and the backups");
  await page.keyboard.press("Escape");

  await drop(page, "tdl/three-errors.tdl", "tdl/clean.tdl", "tdl/comments.tdl");
  await expect(page.getByRole("dialog", { name: "This cannot be opened" })).toBeVisible();
  await expectAccessible(page, "a file's problems");
  await page.keyboard.press("Escape");

  await page.goto(`${site}tower-defense/`);
  await button(page, "Remove Clean").click();
  await expect(button(page, "Undo")).toBeVisible();
  await expectAccessible(page, "the level cards, under a notice");

  await drop(page, "replays/tower-defense-v1.replay.json");
  await page.getByRole("slider").press("End");
  await expect(button(page, "Watch again")).toBeVisible();
  await expectAccessible(page, "the replay viewer");
});
