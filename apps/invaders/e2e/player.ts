import { expect, takeOverFrames } from "../../../scripts/testing/browser.js";

export const DAY = "2027-03-12";
export const button = (page, name) => page.getByRole("button", { name });

/** Starts the game of a known day, with the page's frames in the test's hands. */
export async function startGame(page, site, how = "click") {
  await page.clock.setFixedTime(`${DAY}T12:00:00Z`);
  await page.goto(`${site}invaders/`);
  await expect(button(page, "Play")).toBeVisible();
  const runTicks = await takeOverFrames(page);
  await button(page, "Game of the day")[how]();
  await expectNewGame(page, runTicks);
  return runTicks;
}

/** A game starts once the saves have been read. */
export async function expectNewGame(page, runTicks) {
  await expect(page.locator(".hud")).toHaveAttribute("data-moment", / 0$/);
  await runTicks(0);
}

export async function idleToTheEnd(page, runTicks) {
  while (!(await page.getByRole("heading", { name: "GAME OVER" }).count())) await runTicks(600);
}
