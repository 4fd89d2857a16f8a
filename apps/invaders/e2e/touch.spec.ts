import { expect, PHONE, test } from "../../../scripts/testing/browser.js";
import { button, countIn, idleToTheEnd, savedReplay, startGame, study } from "./player.js";

test.use(PHONE);

async function on(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

test("it plays by touch alone: two thumbs on the buttons, or one on the sky or under it", async ({
  page,
  site,
  context,
}) => {
  const runTicks = await startGame(page, site, "tap");
  const session = await context.newCDPSession(page);
  const sky = page.locator(".field canvas");
  const shipAt = new Map();
  let tick = 0;
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const expectShipAfter = async (ticks, x) => {
    // A move reaches the page with its next frame.
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    await runTicks(ticks);
    tick += ticks;
    shipAt.set(tick, expect.closeTo(x, 0));
  };

  await test.step("a thumb slides from the left button to the right one, while the other fires", async () => {
    const fire = { id: 1, ...(await on(button(page, "Fire"))) };
    await touch("touchStart", { id: 0, ...(await on(button(page, "Left"))) }, fire);
    await expectShipAfter(20, 150);
    await touch("touchMove", { id: 0, ...(await on(button(page, "Right"))) }, fire);
    await expectShipAfter(10, 200);
    await touch("touchEnd");
  });
  await test.step("a second finger taps the sky, and the first steers on", async () => {
    const [first, second] = [
      { id: 0, ...(await on(sky, 0.8)) },
      { id: 1, ...(await on(sky, 0.1)) },
    ];
    await touch("touchStart", first);
    await expectShipAfter(10, 250);
    await touch("touchStart", first, second);
    await touch("touchEnd", second);
    await expectShipAfter(50, 400);
    await touch("touchEnd");
  });
  await test.step("a drag starts under the ship", async () => {
    await touch("touchStart", await on(sky, 0.8, 1.05));
    await touch("touchMove", await on(sky, 0.6, 1.05));
    await expectShipAfter(30, 300);
    await touch("touchEnd");
  });
  await button(page, "Special shot").tap();
  await runTicks(1);
  await button(page, "Pause").tap();
  await button(page, /Continue/).tap();
  await countIn(page, runTicks);
  await idleToTheEnd(page, runTicks);
  await expect(button(page, /Play again/)).toBeInViewport();

  expect(study(await savedReplay(page, runTicks), [...shipAt.keys()])).toEqual({
    shipAt: [...shipAt.values()],
    actions: new Set(["left", "right", "steer", "fire", "beam"]),
  });
});
