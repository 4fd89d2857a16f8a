import { invaders } from "@gridcade/game-invaders/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { expect, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { button, expectNewGame, idleToTheEnd, savedReplay } from "./player.js";

test("two ships are flown from one keyboard and from two gamepads, and take no place in the high scores", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const pad = (index) => ({
      index,
      connected: true,
      mapping: "standard",
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    });
    globalThis.pads = [pad(0), pad(1)];
    navigator.getGamepads = () => globalThis.pads;
  });
  await page.goto(`${site}invaders/`);
  await button(page, "Two ships").click();
  const runTicks = await takeOverFrames(page);
  await button(page.getByRole("dialog"), /^Play$/).click();
  await expectNewGame(page, runTicks);

  for (const key of ["ArrowRight", "s"]) await page.keyboard.down(key);
  await runTicks(5);
  for (const key of ["ArrowRight", "s"]) await page.keyboard.up(key);
  // A on the first pad, and B on the second.
  const press = (pressed) =>
    page.evaluate((down) => {
      for (const [place, pad] of globalThis.pads.entries()) pad.buttons[place].pressed = down;
    }, pressed);
  await press(true);
  await runTicks(5);
  await runTicks(5);
  await press(false);
  await idleToTheEnd(page, runTicks);

  const { replay } = parseReplay(await savedReplay(page, runTicks), invaders);
  const given = replay.commands.flatMap(([, , commands]) => commands.map(({ seat, action }) => `${seat} ${action}`));
  expect(new Set(given)).toEqual(new Set(["0 right", "1 left", "0 fire", "1 beam"]));
  expect(verifyReplay(invaders, replay).ok).toBe(true);
  await page.goto(`${site}invaders/`);
  await button(page, "High scores").click();
  await expect(page.getByText("No score yet")).toBeVisible();
});
