import { createBot } from "@gridcade/game-dungeon/bot";
import { dungeon, FLOCKS, NUMBERS, SHEPHERD, setupFor } from "@gridcade/game-dungeon/rules";
import { createRun, encodeReplay, sampleInputs } from "@gridcade/render-loop";
import { expect, restoreDatabase, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { button, dice, SMALL_DESK } from "./table.js";

test.use({ ...SMALL_DESK, reducedMotion: "reduce" });

/** Opens a bot's game as the player's own, at the moment that `stop` picks. */
async function takeOver(page, site, setup, stop) {
  const run = createRun(dungeon, { setup, seed: "7", record: true });
  const bots = [createBot(SHEPHERD, "middle", "7")];
  while (!stop(run.state)) run.step(sampleInputs(dungeon, bots, run.state, run.tick));
  await restoreDatabase(page, site, "dungeon-v1.json", ({ records }) => {
    Object.assign(records["dungeon/saved-game:solo"].value, {
      replay: encodeReplay(run.replay()),
      seat: 0,
      rival: "none",
    });
  });
  await page.goto(`${site}dungeon/#/play`);
  return run.state;
}

test("an ending says where the run was lost, and its link lets a clean profile race it", async ({
  page,
  site,
  browser,
}) => {
  const numbers = { ...NUMBERS, hunger: { ...NUMBERS.hunger, seconds: 8, pangSeconds: 0.2 } };
  const setup = { ...setupFor({ numbers, flock: "tinkers", timed: false }), rival: "hard" };
  const { fallen } = await takeOver(page, site, setup, ({ outcome }) => outcome !== "playing");
  await expect(page.locator(".turning-point")).toContainText(/Where the run was lost.*Floor 1 cost.*hunger/);
  await expect(page.locator(".floors .fallen s")).toHaveText(fallen.map(({ name }) => name));
  await button(page, "See it").click();
  expect(Number(await page.getByRole("slider").inputValue())).toBeGreaterThanOrEqual(fallen[0].tick - 80);
  await button(page, "Close").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/#link/);
  const link = await page.getByLabel("Link").inputValue();
  await page.close();

  const context = await browser.newContext({ ...SMALL_DESK, reducedMotion: "reduce", locale: "en-GB" });
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByText(/Floor 1 at 0:\d\d/)).toBeVisible();
  await expect(button(friend, "Watch the replay")).toHaveCount(0);
  const runFrames = await takeOverFrames(friend);
  await button(friend, "Play").click();
  await expect(friend.locator(".race")).toContainText("Your friend Floor 1");
  const first = dungeon.init(setup, "7", 1);
  await expect(friend.locator(".creature b")).toHaveText(first.creatures.map(({ name }) => name));
  expect(await dice(friend)).toEqual(first.dice.queue);
  await runFrames(15 * 60);
  await expect(friend.locator(".race-result")).toContainText(/You Floor 1 at .*Your rival Floor 1 at/);
  await expect(button(friend, "Watch your friend")).toBeVisible();
  await context.close();
});

test("a relic is taken and used by keys", async ({ page, site }) => {
  const setup = setupFor({ trapper: false, flock: "motley", timed: false });
  const { queue } = (await takeOver(page, site, setup, ({ choice }) => choice)).dice;
  await button(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "Take a relic" })).toBeVisible();
  const runFrames = await takeOverFrames(page);
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await runFrames(12);
  }
  await press("ArrowRight", "ArrowLeft", "Space");
  await press("b");
  expect((await dice(page)).slice(0, 4)).toEqual(queue.slice(1, 5));
  await expect(button(page, new RegExp(`^Spend the banked ${queue[0]}`))).toBeVisible();
  await press("b");
  expect(await dice(page)).toEqual(queue.slice(0, 5));
});

test("the flock is remembered; the game of the day has its own flock, save and records", async ({ page, site }) => {
  await restoreDatabase(page, site, "dungeon-daily-v1.json");
  await page.clock.setFixedTime(new Date("2027-01-31T12:00Z"));
  await page.goto(`${site}dungeon/`);
  await button(page, /^Flock: Gluttons/).click();
  await button(page, /^Brawlers/).click();
  await expect(button(page, /^Game of the day/)).toContainText("Floor 3 at 2:41");
  const [, name] = /(\w+) · medium rival/.exec(await button(page, /^Game of the day/).innerText());
  const kinds = (flock) => FLOCKS[flock.toLowerCase()].map(({ kind }) => new RegExp(`, ${kind},`, "i"));
  await button(page, /^Game of the day/).click();
  await expect(page.locator("button.creature")).toHaveText(kinds(name));
  await button(page, "Menu").click();
  await button(page, "Save and leave").click();
  await page.reload();
  await button(page, "Play").click();
  await expect(page.locator("button.creature")).toHaveText(kinds("brawlers"));
});
