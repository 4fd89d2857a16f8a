import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, restoreDatabase, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { playerOf, sourceOf } from "./player.js";

const LEVELS = join(import.meta.dirname, "../levels");

/** Three stars on each of the first levels, as the first release stored them. */
const withWins = (count) => (stores) => {
  for (const name of readdirSync(LEVELS).sort().slice(0, count)) {
    const hash = createHash("sha256")
      .update(readFileSync(join(LEVELS, name)))
      .digest("hex");
    stores.records[`tower-defense/result:${hash}`] = { version: 1, value: { stars: 3 } };
  }
};

test("stars buy a spell; an order is undone, and a wave is retried after a reload", async ({ page, site }) => {
  await restoreDatabase(page, site, "tower-defense-modes-v1.json", withWins(1));
  await page.goto(`${site}tower-defense/`);
  const { button, gold, wave } = playerOf(page, sourceOf());
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await expect(page.locator(".rewards li")).toHaveText([/Meteor.*Unlocked/, /Frost.*3 \/ 8/, /Hard mode.*3 \/ 14/]);
  await expect(button(/^Hard/)).toBeDisabled();
  await button(/^3 · Kite/).click();
  const card = page.locator(".monster-card");
  await expect(card).toContainText(/New Ninja.*bombs cannot aim/);
  await button("Got it").click();
  await expect(button(/^Frost/)).toHaveCount(0);

  const runTicks = await takeOverFrames(page);
  await press("ArrowRight 2 Enter z");
  await expect(gold).toHaveText("190");
  await press("ArrowUp 1 Enter n");
  await runTicks(60);
  await press("5 5");
  await runTicks(70);
  await expect(button(/^Meteor/)).toContainText("39");
  await press("Escape");

  await page.reload();
  await expect(wave).toHaveText("1/7");
  await expect(card).toHaveCount(0);
  await expect(page.locator(".wave-banner")).toHaveCount(0);
  await button("Menu").click();
  await button("Retry wave 1").click();
  await expect(wave).toHaveText("0/7");
  await expect(gold).toHaveText("140");
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(wave).toHaveText("1/7");
  await button("Continue").click();
  await expect(page.locator(".count-in b")).toBeVisible();
});

test("each mode has its own records, and the level of the day is made when it is asked for", async ({ page, site }) => {
  await restoreDatabase(page, site, "tower-defense-modes-v1.json", withWins(5));
  await page.goto(`${site}tower-defense/`);
  const { button, wave } = playerOf(page, sourceOf());
  await button(/^Endless/).click();
  await expect(button(/^Trial/)).toContainText("Best: wave 12");
  await button(/^Hard/).click();
  await button(/^Trial.*1 star of 3/).click();
  await expect(wave).toHaveText("0/3");
  await page.goBack();
  await button(/^Normal/).click();
  await button(/^Trial.*0 stars of 3/).click();
  await expect(wave).toHaveText("0/2");
  await expect(button(/^Meteor/)).toHaveCount(0);

  await page.goBack();
  expect(page.workers()).toEqual([]);
  await button(/^Level of the day/).click();
  await expect(page.getByRole("heading", { name: /· Level of the day/ })).toBeVisible({ timeout: 30_000 });
});

test("a random level that was set aside comes back under its own name, and outlasts a reload", async ({
  page,
  site,
}) => {
  const { button, wave } = playerOf(page, sourceOf());
  const name = page.getByRole("heading", { name: /· Easy/ });
  await page.goto(`${site}tower-defense/#random/2-first`);
  const first = await name.textContent();
  await button(/Call now/).click();
  await button("Menu").click();
  await page.goto(`${site}tower-defense/#random/2-second`);
  await expect(name).not.toHaveText(first);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(page).toHaveURL(/2-first$/);
  await expect(name).toHaveText(first);
  await page.reload();
  await expect(name).toHaveText(first);
  await expect(wave).toHaveText(/^1\//);
});
