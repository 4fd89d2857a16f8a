import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { button, count, countedIn, pick } from "./page.js";
import { start } from "./player.js";

async function addMap(page, site, name, ...drawn) {
  await page.goto(`${site}egg-hunter/`);
  await pick(page, name, fileOf(...drawn).bytes);
  await expect(count(page, "basket")).toBeVisible();
}

test("a win leaves a best time and a ghost, and its link lets a clean profile beat it", async ({
  page,
  site,
  browser,
}) => {
  async function win({ runTicks, press }, dawdling) {
    await runTicks(dawdling);
    await press(">>>!");
    await runTicks(30);
  }
  await addMap(page, site, "sprint.ehm", "@.eN.~", { title: "<i>Sprint", quotas: [1], timings: { hatch: 0.1 } });
  const own = await start(page, site, /^<i>Sprint/);
  // From the first tick, whatever had run before the frames were taken over.
  await button(page, "Menu").click();
  await button(page, "Start again").click();
  await countedIn(page);
  await own.runTicks(0);
  await win(own, 120);
  await expect(page.getByText(/Your time to beat: 0:02\.\d/)).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/#link/);
  const link = await page.getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await button(page, "Race your ghost").click();
  await expect(count(page, "ghost")).toHaveText("0");
  await own.runTicks(240);
  await expect(count(page, "ghost")).toHaveText("1");
  await win(own, 0);
  await expect(page.getByText(/0:04\.\d\. Your best is still 0:02\.\d/)).toBeVisible();

  const friend = await (await browser.newContext()).newPage();
  await win(await start(friend, link, /^Play$/), 0);
  await expect(friend.getByRole("dialog")).toContainText(/You beat the challenge!You 0:00\.\dYour rival 0:02\.\d/);
  await button(friend, "Maps").click();
  await expect(friend.getByText("Sprint")).toBeHidden();
  await friend.goto(link.slice(0, -50));
  await expect(friend.getByRole("alert")).toContainText("cut short");
  await friend.context().close();
});

test("a stored link to one of our maps opens, even with an escaped slash and a stray %", async ({ page, site }) => {
  const link = readFileSync(join(fixtureFolder("links"), "egg-hunter-v1.txt"), "utf8");
  await page.goto(`${site}egg-hunter/#${link.replace("/", "%2F")}%`);
  await expect(page.getByRole("heading", { name: "Duck Island" })).toBeVisible();
  await button(page, /^Play$/).click();
  await expect(count(page, "ghost")).toHaveText("0");
});

test("the last duck's end is told before it comes, and the loss says why", async ({ page, site }) => {
  const timings = { duckShortestLife: 50, duckLongestLife: 50, layChanceWhenScarce: 0 };
  await addMap(page, site, "old.ehm", "@.~d.N", { title: "Old age", timings });
  const { runTicks } = await start(page, site, /^Old age/);
  await expect(page.getByText("dying of old age")).toBeHidden();
  await runTicks(6 * 60);
  await expect(page.locator(".last-ducks")).toHaveText(/dying of old age.*the game is lost!0:4\d/);
  await runTicks(45 * 60);
  await expect(page.getByRole("dialog", { name: "No duck and no egg is left" })).toContainText("Keep an egg warming");
});

test("a queue is told of, and with enough eggs warming the wait is counted down and can be hurried", async ({
  page,
  site,
}) => {
  await addMap(page, site, "queue.ehm", "@eeeeN.N~ ........~ ~~~~~~~~~", {
    title: "Queue",
    quotas: [4],
    timings: { hatch: 2 },
  });
  const { press, runTicks } = await start(page, site, /^Queue/);
  await press(">>>>>");
  await expect(page.locator(".prompt")).toContainText("It will be busy for 0:08.");
  await press("!");
  await expect(page.getByText("1 of 2 in use")).toBeVisible();
  await expect(page.locator(".countdown")).toHaveText("Enough eggs to win!0:08");
  await button(page, "Fast-forward").click();
  await runTicks(150);
  await expect(page.getByRole("dialog")).toContainText("4 ducks hatched.");
});

test("in French, the title's first button says to play a game, not a recording", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "fr" });
  await page.goto(`${site}egg-hunter/`);
  await expect(button(page, /^Jouer · /)).toBeVisible();
  await page.close();
});

test("with every map switched off, the title says so and brings them back", async ({ page, site }) => {
  await restoreDatabase(page, site, "wins-v1.json", ({ records }) => {
    const hidden = ["1-duck-island", "2-amber-dunes", "3-frost-peaks"].map((name) => `maps/${name}.ehm`);
    records["egg-hunter/map-list:all"] = { version: 1, value: { hidden } };
  });
  await page.goto(`${site}egg-hunter/`);
  await expect(page.getByText("they have all been switched off")).toBeVisible();
  await button(page, "Switch them on again").click();
  await expect(button(page, /^Play · Duck Island/)).toBeVisible();
});
