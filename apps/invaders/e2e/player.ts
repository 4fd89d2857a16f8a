import { invaders } from "@gridcade/game-invaders/rules";
import { createReplayLoop, parseReplay } from "@gridcade/render-loop";
import { downloadOf, expect, takeOverFrames } from "../../../scripts/testing/browser.js";

const DAY = "2027-03-12";
export const button = (page, name) => page.getByRole("button", { name });

/** Starts the game of a known day, which is of Arcade, with the page's frames in the test's hands. */
export async function startGame(page, site, how = "click") {
  await page.clock.setFixedTime(`${DAY}T12:00:00Z`);
  await page.goto(`${site}invaders/`);
  await expect(button(page, /^Play$/)).toBeVisible();
  const runTicks = await takeOverFrames(page);
  await button(page, "Game of the day")[how]();
  await expectNewGame(page, runTicks);
  return runTicks;
}

/** The same for a classic game, whose seed comes of this number. */
export async function startClassic(page, site, random) {
  await page.goto(`${site}invaders/`);
  await button(page, "Classic").click();
  const runTicks = await takeOverFrames(page);
  await page.evaluate(`globalThis.chance = Math.random; Math.random = () => ${random}; 0`);
  await button(page, /^Play$/).click();
  await expectNewGame(page, runTicks);
  await page.evaluate("Math.random = chance; 0");
  return runTicks;
}

/** A game that goes on from a pause waits for a count of three. */
export async function countIn(page, runTicks) {
  await expect(page.getByRole("heading", { name: "PAUSE" })).toHaveCount(0);
  await expect(page.locator(".count-in")).toBeEmpty();
  await runTicks(0);
}

export const numberIn = async (locator) => Number((await locator.textContent()).replaceAll(",", ""));

/** A game starts once the saves have been read. */
export async function expectNewGame(page, runTicks) {
  await expect(page.locator(".hud")).toHaveAttribute("data-moment", / 0$/);
  await runTicks(0);
}

export async function idleToTheEnd(page, runTicks) {
  while (!(await page.getByRole("heading", { name: "GAME OVER" }).count())) await runTicks(600);
}

export async function savedReplay(page, runTicks) {
  await button(page, "Watch the replay").click();
  await runTicks(1);
  return downloadOf(page, () => button(page, "Save the replay").click());
}

/** The ship's x at each of these ticks, and the actions of the whole game. */
export function study(file, ticks) {
  const { replay } = parseReplay(file, invaders);
  const player = createReplayLoop({ game: invaders, replay });
  const shipAt = ticks.map((tick) => {
    player.seek(tick);
    return player.state.ship.x + 16;
  });
  return {
    shipAt,
    actions: new Set(replay.commands.flatMap(([, , commands]) => commands.map(({ action }) => action))),
  };
}

/** Fires from where the ship is, until the score is above this. */
export async function scoreAbove(page, runTicks, least, meanwhile) {
  const hud = page.locator(".hud");
  await page.keyboard.down("Space");
  while ((await numberIn(page.locator(".score"))) <= least) {
    await meanwhile?.();
    const [seed, tick] = (await hud.getAttribute("data-moment")).split(" ");
    await runTicks(120);
    await expect(hud).toHaveAttribute("data-moment", `${seed} ${Number(tick) + 120}`);
  }
  await page.keyboard.up("Space");
}
