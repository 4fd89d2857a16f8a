import { expect, nextFrame, PHONE, test } from "../../../scripts/testing/browser.js";
import { addInput, listening, openPage } from "./page.js";

test.use(PHONE);

const HEAD = '<meta name="viewport" content="width=device-width"><div style="height: 3000px"></div>';
const button = (action, left) =>
  `<button data-action="${action}" style="position: absolute; top: 300px; left: ${left}px; width: 80px; height: 80px; touch-action: manipulation"></button>`;

/** Each finger is `[id, x, y]`. `touchEnd` names those that lift, or none for all. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([id, x, y]) => ({ id, x, y })) });
    await nextFrame(page);
  };
}

test("a thumb holds the last button that it was over, however it drifts", async ({ page }) => {
  const sample = await listening(page, HEAD + button("left", 0) + button("fire", 100));
  const touch = await fingers(page);
  await touch("touchStart", [0, 40, 340]);
  expect(await sample()).toBe("left!");
  for (const y of [310, 250, 150]) await touch("touchMove", [0, 40, y]);
  expect([await sample(), await page.evaluate(() => scrollY)]).toEqual(["left", 0]);
  await touch("touchMove", [0, 140, 340]);
  expect(await sample()).toBe("fire!");
  await touch("touchEnd");
  expect(await sample()).toBe("");

  await touch("touchStart", [0, 250, 340]);
  for (const y of [310, 250, 150]) await touch("touchMove", [0, 250, y]);
  await page.waitForFunction(() => scrollY > 0);
  await sample.input.evaluate((input) => input.dispose());
  await expect(page.getByRole("button").first()).toHaveCSS("touch-action", "manipulation");
});

test("two thumbs hold two buttons, each for the seat that it is marked with", async ({ page }) => {
  const sides = `<p data-seat="0">${button("left", 0)}</p><p data-seat="1">${button("fire", 100)}</p>`;
  const [first, second] = [await listening(page, HEAD + sides), await addInput(page, { seat: 1 })];
  const touch = await fingers(page);
  await touch("touchStart", [0, 40, 340], [1, 140, 340]);
  expect([await first(), await second()]).toEqual(["left!", "fire!"]);
});

test("the first finger steers, through a second's tap, and hands over when it lifts", async ({ page }) => {
  await openPage(page, `${HEAD}<canvas style="position: fixed; inset: 0; width: 360px; height: 640px"></canvas>`);
  await page.evaluate(() => {
    const view = core.canvas({ canvas: document.querySelector("canvas"), draw() {} });
    view.draw();
    window.input = core.createInput({ actions: { steer: ["Pointer"] }, view });
  });
  const steering = () => page.evaluate(() => input.sample().map(({ x }) => x));
  const [touch, first, second] = [await fingers(page), [0, 50, 300], [1, 300, 300]];
  await touch("touchStart", first);
  await touch("touchStart", first, second);
  expect(await steering()).toEqual([50]);
  await touch("touchEnd", second);
  expect(await steering()).toEqual([50]);
  await touch("touchStart", first, second);
  await touch("touchEnd", first);
  expect(await steering()).toEqual([300]);
  await touch("touchEnd");
  expect(await steering()).toEqual([]);
});
