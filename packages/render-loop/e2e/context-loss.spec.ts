import { expect, loseContext, nextFrame, pixelsOf, pretendGpu, test } from "../../../scripts/testing/browser.js";
import { openPage } from "./page.js";

test.use({ viewport: { width: 200, height: 150 }, deviceScaleFactor: 2 });

/** Runs in the page: a still picture of a sprite, its reduced copy, a shape and a text. */
async function showView(backend) {
  const image = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  Object.assign(image.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 64, 64);
  globalThis.view = core[backend]({
    canvas: document.querySelector("canvas"),
    atlases: [{ image, padding: 8, frames: { block: { x: 8, y: 8, width: 48, height: 48 } } }],
    draw(surface) {
      surface.sprite("block", 40, 40);
      surface.sprite("block", 100, 40, { scale: 0.15 });
      surface.rect(130, 20, 40, 40, "lime");
      surface.text("Hello", 20, 110, { size: 30 });
    },
  });
  await view.ready;
  view.draw({});
}

/** Runs in the page. */
function startLoop() {
  globalThis.hides = 0;
  globalThis.loop = core.createLoop({ game: { init: () => ({}), step() {} }, view, onHide: () => hides++ }).start();
}

/** No page can make a 2D context fail, so this does what the browser would. */
async function lose2dContext(canvas) {
  const emit = (type) =>
    canvas.evaluate((shown, type) => {
      shown.getContext("2d").reset();
      shown.dispatchEvent(new Event(type));
    }, type);
  await emit("contextlost");
  return () => emit("contextrestored");
}

async function picture(page) {
  await nextFrame(page);
  await nextFrame(page);
  return Buffer.from((await pixelsOf(page)).data);
}

for (const [backend, context] of [
  ["excalibur", "webgl"],
  ["excalibur", "2d"],
  ["canvas", "2d"],
]) {
  test(`${backend}: no tick runs while its ${context} context is lost, and the same picture comes back`, async ({
    page,
  }) => {
    const lose = () => (context === "webgl" ? loseContext : lose2dContext)(page.locator("canvas"));
    const tick = () => page.evaluate(() => loop.tick);
    if (context === "webgl") await pretendGpu(page);
    await openPage(page);
    await page.evaluate(showView, backend);
    const before = await picture(page);
    let restore = await lose();
    await restore();
    expect((await picture(page)).equals(before), "with no loop").toBe(true);

    await page.evaluate(startLoop);
    restore = await lose();
    const lostAt = await tick();
    for (const width of [180, 200]) {
      await page.setViewportSize({ width, height: 150 });
      await picture(page);
    }
    expect([await tick(), await page.evaluate(() => hides)]).toEqual([lostAt, 1]);
    await restore();
    expect((await picture(page)).equals(before), "after a resize").toBe(true);
    await expect.poll(tick).toBeGreaterThan(lostAt);
  });
}
