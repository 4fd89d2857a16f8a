import { centreOfColour, expect, nextFrame, pretendGpu, test } from "../../../scripts/testing/browser.js";
import { openPage } from "./page.js";

test.use({ viewport: { width: 400, height: 300 }, deviceScaleFactor: 2 });

const [BLUE, LIME, RED] = [
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 0],
];

/** Runs in the page: a blue actor, a lime square that the view draws in its middle, and a red HUD. */
async function showScene(context) {
  const { Actor, Color, Engine, Scene } = core.ex;
  const canvas = document.querySelector("canvas");
  // With this taken, the engine falls back on it.
  if (context === "2d") canvas.getContext("2d");
  globalThis.engine = new Engine({
    canvasElement: canvas,
    viewport: { width: 400, height: 300 },
    resolution: { width: 200, height: 150 },
    backgroundColor: Color.Black,
    configurePerformanceCanvas2DFallback: { allow: false },
    suppressConsoleBootMessage: true,
  });
  globalThis.scene = new Scene();
  scene.add(new Actor({ x: 120, y: 60, width: 20, height: 20, color: Color.Blue }));
  engine.addScene("play", scene);
  engine.addScene("menu", new Scene());
  globalThis.draws = 0;
  globalThis.view = core.excalibur({
    engine,
    scene,
    draw(surface) {
      draws++;
      surface.rect(116, 56, 8, 8, "lime");
      surface.camera();
      surface.rect(0, 140, 10, 10, "red");
    },
  });
  await Promise.all([engine.start("play"), view.ready]);
  globalThis.loop = core.createLoop({ game: { init: () => ({}), step() {} }, view }).start();
}

const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.4), y: expect.closeTo(y, -0.4) });

for (const context of ["webgl2", "2d"]) {
  test.describe(`a view with a scene, on ${context}`, () => {
    test.beforeEach(async ({ page }) => {
      if (context === "webgl2") await pretendGpu(page);
      await openPage(page, '<canvas style="display: block"></canvas>');
      await page.evaluate(showScene, context);
      expect(await page.evaluate((kind) => engine.canvas.getContext(kind) !== null, context)).toBe(true);
    });

    test("stays in line with an actor under the scene's camera, at any resolution", async ({ page }) => {
      for (const [camera, width, place] of [
        [{ x: 100, y: 75, zoom: 1, rotation: 0 }, 200, { x: 240, y: 120 }],
        [{ x: 130, y: 50, zoom: 2, rotation: 0 }, 200, { x: 160, y: 190 }],
        [{ x: 130, y: 50, zoom: 2, rotation: Math.PI / 2 }, 200, { x: 160, y: 110 }],
        [{ x: 130, y: 50, zoom: 2, rotation: Math.PI / 2 }, 400, { x: 180, y: 130 }],
      ]) {
        await page.evaluate(
          ([camera, width]) => {
            engine.screen.resolution = { width, height: (width * 3) / 4 };
            engine.screen.applyResolutionAndViewport();
            Object.assign(scene.camera, camera);
          },
          [camera, width],
        );
        const shown = `${JSON.stringify(camera)} at ${width}`;
        await expect.poll(() => centreOfColour(page, BLUE), shown).toEqual(near(place));
        expect(await centreOfColour(page, LIME), shown).toEqual(near(place));
        expect(await centreOfColour(page, RED), shown).toEqual(near({ x: 2000 / width, y: 58_000 / width }));
        const located = await page.evaluate(({ x, y }) => view.locate({ clientX: x, clientY: y }), place);
        expect(located, shown).toEqual(near({ x: 120, y: 60 }));
      }
    });

    test("follows the time scale, and neither draws nor ticks on another scene", async ({ page }) => {
      await expect.poll(() => centreOfColour(page, LIME)).toBeDefined();
      const afterASecond = (timescale) =>
        page.evaluate((timescale) => {
          engine.timescale = timescale;
          const clock = engine.debug.useTestClock();
          // The first frame of another clock says nothing about time.
          clock.step(100);
          const before = [loop.tick, draws];
          clock.run(10, 100);
          const after = { ticks: loop.tick - before[0], draws: draws - before[1] };
          engine.debug.useStandardClock();
          return after;
        }, timescale);
      expect(await afterASecond(0.5)).toEqual({ ticks: 30, draws: 10 });
      expect(await afterASecond(2)).toEqual({ ticks: 120, draws: 10 });
      expect(await afterASecond(0)).toEqual({ ticks: 0, draws: 10 });

      await page.evaluate(() => engine.goToScene("menu"));
      expect(await afterASecond(1)).toEqual({ ticks: 0, draws: 0 });
      await nextFrame(page);
      expect([await centreOfColour(page, LIME), await centreOfColour(page, RED)]).toEqual([undefined, undefined]);
      await page.evaluate(() => engine.goToScene("play"));
      expect(await afterASecond(1)).toEqual({ ticks: 60, draws: 10 });
      await expect.poll(() => centreOfColour(page, LIME)).toBeDefined();
    });
  });
}
