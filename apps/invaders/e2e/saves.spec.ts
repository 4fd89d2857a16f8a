import { expect, listenTo, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { button, countIn, expectNewGame, idleToTheEnd, scoreAbove, startGame } from "./player.js";

async function expectScores(page, ...scores) {
  await button(page, "Title screen").click();
  await button(page, "High scores").click();
  await expect(page.locator(".scores b")).toHaveText(scores);
  await button(page, "Close").click();
}

test("a game that is left has its place in the high scores, and only one once it is continued", async ({
  page,
  site,
}) => {
  const runTicks = await startGame(page, site);
  await scoreAbove(page, runTicks, 0);
  await page.keyboard.press("Escape");
  await expect(button(page, "Continue")).toBeVisible();
  const reached = await page.locator(".score").textContent();
  await expectScores(page, reached);

  await button(page, /^Continue$/).click();
  await expect(page.locator(".score")).toHaveText(reached);
  await runTicks(0);
  await page.locator(".count-in").evaluate((count) => {
    globalThis.counted = "";
    new MutationObserver(() => (globalThis.counted += count.textContent)).observe(count, { childList: true });
  });
  await page.keyboard.press("Escape");
  await countIn(page, runTicks);
  expect(await page.evaluate("counted")).toBe("321");
  await scoreAbove(page, runTicks, Number(reached));
  await expect(page.locator(".callout")).not.toContainText("record");
  await idleToTheEnd(page, runTicks);
  await expect(page.getByText("A new record!")).toBeVisible();
  await expectScores(page, await page.locator(".final-score b").textContent());
  await expect(button(page, "Continue")).toHaveCount(0);
});

test("Play sets the game in progress aside, and Undo brings it back", async ({ page, site }) => {
  const runTicks = await startGame(page, site);
  await runTicks(30);
  await page.goBack();
  await expect(button(page, /^Continue$/)).toBeFocused();
  await button(page, /^Play$/).click();
  await expectNewGame(page, runTicks);
  await expect(page.locator(".hud")).not.toHaveAttribute("data-moment", /^day-/);
  await button(page, "Undo").click();
  await expect(page.locator(".hud")).toHaveAttribute("data-moment", "day-2027-03-12 30");
});

test("after midnight, Play again gives the new day's game", async ({ page, site }) => {
  const runTicks = await startGame(page, site);
  await idleToTheEnd(page, runTicks);
  await page.clock.setFixedTime("2027-03-13T00:01:00Z");
  await page.keyboard.press("r");
  await expect(page.locator(".hud")).toHaveAttribute("data-moment", /^day-2027-03-13 /);
});

test("music that was stopped stays so after a reload", async ({ page, site }) => {
  const heard = await listenTo(page);
  const tracks = async () => (await heard()).filter(({ loop }) => loop).length;
  await page.goto(`${site}invaders/#play`);
  await button(page, "Pause").click();
  await button(page, "Stop the music").click();
  await button(page, "Title screen").click();
  await expect(button(page, "High scores")).toBeVisible();
  await page.reload();
  await button(page, "Game of the day").click();
  await button(page, "Pause").click();
  expect(await tracks()).toBe(0);
  await button(page, "Start the music").click();
  await expect.poll(tracks).toBe(1);
});

test("a stored game, its score and the choice of music open", async ({ page, site }) => {
  await restoreDatabase(page, site, "invaders-saves-v1.json");
  await page.goto(`${site}invaders/`);
  await button(page, /^Continue$/).click();
  await expect(button(page, "Start the music")).toBeVisible();
  await expectScores(page, await page.locator(".score").textContent());
});

test("a stored game of Arcade opens, with its score and its day's record, apart from the classic table", async ({
  page,
  site,
}) => {
  await restoreDatabase(page, site, "invaders-arcade-v1.json");
  await page.goto(`${site}invaders/`);
  await button(page, "Past days").click();
  await expect(page.getByRole("dialog")).toContainText(/March.*2027/);
  await button(page, "Close").click();
  await button(page, /^Continue$/).click();
  await expect(page.locator(".gauges")).toContainText("Combo");
  await expectScores(page, /\d/, /\d/);
  await button(page, "Classic").click();
  await expect(button(page, "Continue")).toHaveCount(0);
  await button(page, "High scores").click();
  await expect(page.getByText("No score yet")).toBeVisible();
});
