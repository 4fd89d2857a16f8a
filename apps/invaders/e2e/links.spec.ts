import { ARCADE, invaders } from "@gridcade/game-invaders/rules";
import { createRun } from "@gridcade/render-loop";
import { expect, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { button, countIn, expectNewGame, idleToTheEnd, numberIn, scoreAbove, startGame } from "./player.js";

test.use({ viewport: { width: 360, height: 640 } });

test("the day's game is kept and sent; a friend races its score, wins, and gets no place in the tables", async ({
  page,
  site,
  browser,
}) => {
  const runTicks = await startGame(page, site);
  await scoreAbove(page, runTicks, 0);
  const moment = await page.locator(".hud").getAttribute("data-moment");
  await page.keyboard.press("Escape");
  await runTicks(0);
  await button(page, "Title screen").click();
  await button(page, "Game of the day Continue").click();
  await expect(page.locator(".hud")).toHaveAttribute("data-moment", moment);
  await button(page, "Continue").click();
  await countIn(page, runTicks);
  await idleToTheEnd(page, runTicks);
  const score = await numberIn(page.locator(".final-score b"));
  await expect(page.getByText("Your best of the day")).toBeVisible();
  await button(page, "Title screen").click();
  await expect(button(page, "Game of the day")).toContainText(`Today’s best: ${score}`);
  await button(page, "High scores").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/#link/);
  const link = await page.getByLabel("Link").inputValue();
  await page.close();

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend.getByRole("heading")).toHaveText("Arcade · Game of the day 2027-03-12");
  await expect(friend.getByText("To beat:")).toContainText(String(score));
  const runFriend = await takeOverFrames(friend);
  await button(friend, /^Play$/).click();
  await expectNewGame(friend, runFriend);
  // The combo is earned where the day's first squad dips.
  const [{ x, until }] = createRun(invaders, { setup: ARCADE, seed: "day-2027-03-12" }).state.arcade.swoops;
  await runFriend(185);
  await expect(friend.getByText("Fly under the arrows")).toBeVisible();
  const sky = await friend.locator(".field").boundingBox();
  await friend.mouse.move(sky.x + (x * sky.width) / 500, sky.y + 0.8 * sky.height);
  await friend.mouse.down();
  await runFriend(until - 185);
  await friend.mouse.up();
  await expect(friend.locator(".combo")).toHaveText(/×[2-8]/);
  await scoreAbove(friend, runFriend, score);
  await expect(friend.locator(".rival")).toHaveText(/Rival \d+ \(\+/);
  await idleToTheEnd(friend, runFriend);
  await expect(friend.getByText("You beat the challenge!")).toBeVisible();
  await button(friend, "Title screen").click();
  await expect(button(friend, "Game of the day")).toHaveText("Game of the day");
  await button(friend, "High scores").click();
  await expect(friend.getByText("No score yet")).toBeVisible();
  await friend.context().close();
});
