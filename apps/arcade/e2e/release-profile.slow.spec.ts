// The sample is the whole database of a browser in which the first release's games and editor were used.

import { dungeon } from "../../../packages/game-dungeon/src/rules/index.js";
import { eggHunter } from "../../../packages/game-egg-hunter/src/rules/index.js";
import { invaders } from "../../../packages/game-invaders/src/rules/index.js";
import { towerDefense } from "../../../packages/game-tower-defense/src/rules/index.js";
import { createRun, parseReplay, verifyReplay } from "../../../packages/render-loop/src/index.js";
import { downloadOf, expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { button, CHEAP_PAGE, DRIVERS, playerOf, storedRecords } from "./player.js";

test.use({ viewport: CHEAP_PAGE.viewport });

async function open(page, site, app) {
  await restoreDatabase(page, site, "profile-v1.json");
  await page.goto(`${site}${app}/`);
  return playerOf(
    page,
    DRIVERS.find(({ name }) => name === app),
  );
}

async function verified(page, game) {
  await button(page, "Watch the replay").first().click();
  const file = await downloadOf(page, () => button(page, "Save the replay").click());
  await page.keyboard.press("Escape");
  return verifyReplay(game, parseReplay(file, game).replay);
}

test("tower defence: stars, the default level, keys, settings and two games", async ({ page, site }) => {
  const { press, openMenu, leave } = await open(page, site, "tower-defense");
  await expect(button(page, /^Coast 3 stars of 3.*Continue/)).toBeVisible();
  await press(/ · Coast$/);
  await expect(page.locator(".gauge b")).toHaveText(["3", "250", "0/2"]);
  await page.keyboard.press("g");
  await expect(page.locator(".gauge.wave b")).toHaveText("1/2");
  await openMenu();
  expect(await verified(page, towerDefense)).toMatchObject({ ok: true, state: { towers: [{ kind: "arrow" }] } });
  await press("Settings");
  await expect(page.getByLabel("Music")).toHaveValue("0.25");
  await expect(page.getByLabel("Reduce motion")).toBeChecked();
  await press("Close");
  await leave();

  await press(/Old Orchard.*Continue/);
  await openMenu();
  expect(await verified(page, towerDefense)).toMatchObject({ ok: true, state: { waves: { started: 1 } } });
});

test("Egg Hunter: a medal, the default map, the autosave and a named save", async ({ page, site }) => {
  const { press, play } = await open(page, site, "egg-hunter");
  const basket = page.locator(".count.basket b");
  await expect(button(page, /^Islet/).getByRole("img", { name: "1 quota of 2 met" })).toBeVisible();
  await press("Continue · Islet");
  await expect(basket).toHaveText("2");
  await play();
  await expect(basket).toHaveText("3");
  expect(await verified(page, eggHunter)).toMatchObject({ ok: true });

  await press("Save or load");
  await press(/^One egg/);
  await expect(basket).toHaveText("1");
  await expect(page.locator(".count.medal b")).toHaveText("1 / 3");
  await play();
  expect(await verified(page, eggHunter)).toMatchObject({ ok: true });
});

test("Invaders: scores with their replays, and a key", async ({ page, site }) => {
  const { press } = await open(page, site, "invaders");
  await press("High scores");
  await expect(page.locator(".scores b")).toHaveText(["10", "10"]);
  expect(await verified(page, invaders)).toMatchObject({ ok: true, state: { score: 10 } });
  await press("Close");
  await press("Settings");
  await page.getByText("Keys", { exact: true }).click();
  await expect(page.locator("button.key")).toContainText(["←", "→", "K"]);
});

test("the dungeon: the lesson, the rival and a game", async ({ page, site }) => {
  const { press, play, progress, storedTick } = await open(page, site, "dungeon");
  await expect(button(page, "Hard")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Take the lesson")).toBeVisible();
  await press("Continue floor 1");
  expect(await progress()).toBe("42 Kiki Fifi Yoyo Zaza Nub Zig");
  const tick = Number.parseInt(await play(), 10);
  await expect.poll(storedTick).toBe(tick);

  // Its replay is offered only at the end, so this one is taken from the save.
  const [[snapshot], [{ setup }]] = await Promise.all(
    ["snapshot", "setup"].map((part) => storedRecords(page, `dungeon/save-${part}:`)),
  );
  const replay = createRun(dungeon, { setup, snapshot, record: true }).replay();
  expect(verifyReplay(dungeon, replay)).toMatchObject({ ok: true, state: { tick } });
});

test("the editor: the library, its defaults, a draft and a backup", async ({ page, site }) => {
  await page.setViewportSize({ width: 1100, height: 560 });
  const { press } = await open(page, site, "editor");
  for (const name of ["coast.tdl", "islet.ehm"])
    await expect(
      page.getByRole("listitem", { name, exact: true }).getByLabel("Default", { exact: true }),
    ).toBeChecked();
  await press("Edit coast.tdl");
  await press("Restore it");
  await expect(page.locator(".cm-content")).toContainText("# not saved yet");
  await press("File");
  await press("Backups");
  await button(page.getByRole("dialog"), "Open").click();
  await expect(page.locator(".cm-content")).toContainText("MONEY=280");
});
