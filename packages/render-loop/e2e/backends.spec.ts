import { centreOfColour, expect, nextFrame, pixelsOf, pretendGpu, test } from "../../../scripts/testing/browser.js";
import { openPage } from "./page.js";

test.use({ viewport: { width: 400, height: 300 } });

/** Runs in the page: one of everything that a surface draws, with no loop. */
async function drawSampler(backend) {
  const image = Object.assign(document.createElement("canvas"), { width: 32, height: 16 });
  const context = image.getContext("2d");
  for (const [color, ...box] of [
    ["#08f", 0, 0, 32, 16],
    ["#f0f", 16, 0, 8, 8],
  ])
    Object.assign(context, { fillStyle: color }).fillRect(...box);
  const frames = {
    water: { x: 2, y: 2, width: 8, height: 8 },
    flag: { x: 16, y: 0, width: 16, height: 16, anchorX: 0, anchorY: 0 },
  };
  const view = core[backend]({
    canvas: document.querySelector("canvas"),
    atlases: [{ image, frames }],
    size: { width: 200, height: 150 },
    background: "#123",
    draw(surface) {
      surface.layer(2);
      surface.rect(150, 10, 30, 30, "red");
      surface.layer(1);
      surface.rect(140, 20, 30, 30, "lime");
      surface.rect(10, 10, 40, 30, "white", { lineWidth: 3, alpha: 0.5 });
      surface.circle(80, 25, 15, "hsl(50 100% 50%)");
      surface.circle(115, 25, 15, "#fff", { lineWidth: 4 });
      surface.line(10, 50, 130, 60, "orange", { lineWidth: 3 });
      surface.sprite("flag", 40, 70, { scale: 1.5, flip: true, rotation: 0.5, alpha: 0.8 });
      surface.text("Hello", 120, 80, { size: 20, align: "center", outline: "#000" });
      surface.camera({ x: 2_000_000.3, y: -1.7, zoom: 13.37 });
      core.forEachVisibleCell(surface, { rows: 9 }, (column, row) => surface.tile("water", column, row));
    },
  });
  await view.ready;
  view.draw({});
}

for (const deviceScaleFactor of [1, 1.5]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("Canvas 2D, Excalibur's WebGL and its fallback draw one picture, in layers, with no seam", async ({
      context,
    }) => {
      const pictures = [];
      for (const [backend, gpu] of [["canvas"], ["excalibur", true], ["excalibur"]]) {
        const page = await context.newPage();
        if (gpu) await pretendGpu(page);
        await openPage(page);
        await page.evaluate(drawSampler, backend);
        await expect
          .poll(() => centreOfColour(page, [255, 0, 0]))
          .toEqual({ x: expect.closeTo(330, -0.3), y: expect.closeTo(50, -0.3) });
        pictures.push(await pixelsOf(page));
      }
      for (const { data, width } of pictures) {
        const differing = data.filter((value, at) => Math.abs(value - pictures[0].data[at]) > 90);
        expect(differing.length / data.length).toBeLessThan(0.004);
        const water = data.subarray(4 * width * 210 * deviceScaleFactor);
        expect(new Set(new Uint32Array(water.slice().buffer)).size).toBe(1);
      }
    });
  });
}

for (const backend of ["canvas", "excalibur"]) {
  test.describe(backend, () => {
    test.use({ deviceScaleFactor: 2 });

    /** A dot that goes where the pointer is. */
    const start = (page) =>
      page.evaluate((name) => {
        const game = core.defineGame({
          init: () => ({ x: 50, y: 50 }),
          step: (state, [command]) => command && Object.assign(state, { x: command.x, y: command.y }),
        });
        const draw = (surface, { x, y }) => surface.circle(x, y, 4, "red");
        window.view = core[name]({ canvas: document.querySelector("canvas"), size: { width: 100, height: 100 }, draw });
        window.loop = core
          .createLoop({ game, view, input: core.createInput({ actions: { go: ["Pointer"] }, view }) })
          .start();
      }, backend);
    const dotIsAt = (page, x, y) =>
      expect
        .poll(() => centreOfColour(page, [255, 0, 0]))
        .toEqual({ x: expect.closeTo(x, -0.4), y: expect.closeTo(y, -0.4) });

    test("a resize, even through nothing, keeps the picture sharp and clicks on their spot", async ({ page }) => {
      await pretendGpu(page);
      await openPage(page);
      await start(page);
      await dotIsAt(page, 200, 150);
      await page.locator("canvas").evaluate((canvas) => canvas.style.setProperty("display", "none"));
      await page.setViewportSize({ width: 240, height: 500 });
      await page.locator("canvas").evaluate((canvas) => canvas.style.setProperty("display", "block"));
      // The old picture, stretched, has its dot in the middle too.
      await page.waitForFunction(() => view.canvas.width === 480 && view.canvas.height === 1000);
      await nextFrame(page);
      await dotIsAt(page, 120, 250);
      await page.mouse.click(60, 310);
      await dotIsAt(page, 60, 310);
      expect(await page.evaluate(() => [loop.state, view.canvas.width, view.canvas.height])).toEqual([
        { x: 25, y: 75 },
        480,
        1000,
      ]);
    });

    test("a canvas with no CSS size keeps its own", async ({ page }) => {
      await openPage(page, '<canvas width="200" height="120"></canvas>');
      await start(page);
      await dotIsAt(page, 100, 60);
      await page.setViewportSize({ width: 500, height: 500 });
      await page.waitForFunction(() => loop.tick > 30);
      expect(await page.evaluate(() => [view.canvas.clientWidth, view.canvas.width])).toEqual([200, 400]);
    });

    test("an image that is missing is named, and the game does not start unseen", async ({ page }) => {
      await openPage(page);
      await page.route("**/ghost.png", (route) => route.fulfill({ status: 404 }));
      const outcome = await page.evaluate(async (name) => {
        const view = core[name]({
          canvas: document.querySelector("canvas"),
          sprites: { ghost: "ghost.png" },
          draw() {},
        });
        const loop = core.createLoop({ game: core.defineGame({ init() {}, step() {} }), view }).start();
        const message = await view.ready.catch((error) => error.message);
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        return [message, loop.tick];
      }, backend);
      expect(outcome).toEqual(["the image ghost.png could not be loaded", 0]);
    });
  });
}

test("on the caller's own engine it draws over the scene in order, keeps the engine's time, and leaves it running", async ({
  page,
}) => {
  await openPage(page);
  const ticks = await page.evaluate(async () => {
    const { Actor, Color, Engine } = core.ex;
    window.engine = new Engine({
      canvasElement: document.querySelector("canvas"),
      width: 400,
      height: 300,
      suppressConsoleBootMessage: true,
    });
    engine.add(new Actor({ x: 100, y: 100, width: 100, height: 100, color: Color.Blue }));
    window.view = core.excalibur({
      engine,
      draw(surface) {
        surface.rect(100, 50, 50, 100, "lime");
        surface.circle(300, 100, 20, "lime");
        surface.rect(270, 70, 60, 60, "red");
      },
    });
    await Promise.all([engine.start(), view.ready]);
    const clock = engine.debug.useTestClock();
    const loop = core.createLoop({ game: core.defineGame({ init() {}, step() {} }), view }).start();
    clock.run(5, 250);
    loop.stop();
    engine.debug.useStandardClock();
    return loop.tick;
  });
  expect(ticks).toBe(60);
  for (const [colour, x] of [
    [[0, 0, 255], 75],
    [[0, 255, 0], 125],
    [[255, 0, 0], 300],
  ]) {
    await expect.poll(() => centreOfColour(page, colour)).toMatchObject({ x: expect.closeTo(x, -0.4) });
  }
  await page.evaluate(() => view.dispose());
  await expect.poll(() => centreOfColour(page, [0, 0, 255])).toMatchObject({ x: expect.closeTo(100, -0.4) });
});
