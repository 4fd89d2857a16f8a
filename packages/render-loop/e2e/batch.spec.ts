import { expect, pixelsOf, test } from "../../../scripts/testing/browser.js";
import { colorAt, easel, lettersOf } from "./easel.js";
import { openPage } from "./page.js";

test.use({ viewport: { width: 200, height: 100 } });

/** Runs in the page: 35 sprites of one pixel, each on a texture of its own, and called "r0", "g1" and so on. */
function openDots() {
  globalThis.names = Array.from({ length: 35 }, (_, at) => "rgbwycm"[at % 7] + at);
  globalThis.images = names.map((name) => paint(name[0]));
  const dot = { x: 0, y: 0, width: 1, height: 1 };
  return open({ atlases: names.map((name, at) => ({ image: images[at], frames: { [name]: dot } })) });
}

for (const backend of ["Canvas 2D", "WebGL"]) {
  test(`${backend} keeps order among many textures and thousands of marks, and follows new art`, async ({ page }) => {
    const show = await easel(page, backend);
    await page.evaluate(openDots);
    const stairs = await show((surface) => {
      // Each covers all but one cell of the one before.
      for (const [at, name] of names.entries()) {
        for (let x = at % 20; x < 20; x++) surface.tile(name, x, Math.floor(at / 20), 10);
        if (at % 9 === 8) surface.rect(10 * (at % 20), 10 * Math.floor(at / 20), 200, 10, "black");
      }
    });
    expect(lettersOf(stairs, 20, 2), "more textures than units").toEqual([
      "rgbwycmr.bwycmrgb.yc",
      "mrgbwy.mrgbwycmmmmmm",
    ]);

    const crowd = await show((surface) => {
      for (let at = 0; at < 3000; at++) {
        const [x, y] = [10 * (at % 20), 10 * (Math.floor(at / 20) % 2)];
        // In the second row, the first call is on a higher layer than the rest.
        surface.layer(y && at < 40 ? 0.5 : -(Math.floor(at / 40) % 2));
        if (at % 2) surface.rect(x, y, 10, 10, at < 2960 ? "#f00" : "#00f");
        else surface.sprite("w3", x + 5, y + 5, { scale: 10, tint: at < 2960 ? "#0f0" : "#ff0" });
      }
    });
    expect(lettersOf(crowd, 20, 2), "equal layers").toEqual(["yb".repeat(10), "gr".repeat(10)]);

    const nonsense = await show((surface) => {
      surface.layer(NaN);
      surface.sprite("g1", 5, 5, { scale: 10, rotation: NaN, alpha: NaN });
      surface.sprite("r0", NaN, 5, { scale: 99 });
      surface.sprite("r0", 5, 5, { scaleX: NaN });
      surface.tile("r0", 0, NaN, 99);
      surface.rect(0, 0, NaN, 99, "red");
      surface.circle(5, NaN, 99, "red");
      surface.line(0, 5, Infinity, 5, "red", { lineWidth: 9 });
      surface.text("Red", NaN, 5, { color: "red" });
      surface.layer(-1);
      surface.rect(0, 0, 20, 10, "blue");
    });
    expect(lettersOf(nonsense, 3, 1), "what is no number").toEqual(["gb."]);

    const pair = (surface) => {
      for (const at of [0, 1]) surface.tile(names[at], at, 0, 10);
    };
    expect(lettersOf(await show(pair), 2, 1)).toEqual(["rg"]);
    await page.evaluate(() => {
      images[0].getContext("2d").drawImage(paint("c"), 0, 0);
      images[0].setAttribute("forceUpload", "true");
      return view.load({ sprites: { g1: paint("m").toDataURL() } });
    });
    expect(lettersOf(await show(pair), 2, 1), "painted again, and replaced").toEqual(["cm"]);
  });
}

for (const useDrawSorting of [true, false]) {
  test(`views and actors share an engine whose useDrawSorting is ${useDrawSorting}`, async ({ page }) => {
    await openPage(page, '<canvas style="display: block"></canvas>');
    await page.evaluate(async (useDrawSorting) => {
      const { Actor, Color, Engine, vec } = core.ex;
      globalThis.engine = new Engine({
        canvasElement: document.querySelector("canvas"),
        width: 200,
        height: 100,
        backgroundColor: Color.Black,
        pixelArt: true,
        useDrawSorting,
        suppressConsoleBootMessage: true,
      });
      for (const [x, z, color] of [
        [0, 1, Color.Red],
        [20, 3, Color.Blue],
      ])
        engine.add(new Actor({ x, y: 0, z, width: 50 - x, height: 10, anchor: vec(0, 0), color }));
      const image = Object.assign(document.createElement("canvas"), { width: 2, height: 1 });
      Object.assign(image.getContext("2d"), { fillStyle: "#fff" }).fillRect(0, 0, 1, 1);
      const views = [
        core.excalibur({ engine, z: 1, draw: (surface) => surface.rect(10, 0, 40, 10, "lime") }),
        core.excalibur({
          engine,
          sprites: { half: image.toDataURL() },
          draw: (surface) => surface.tile("half", 1, 0, 40, { height: 10 }),
        }),
        // Above the screen, until the camera turns.
        core.excalibur({ engine, scene: engine.rootScene, draw: (surface) => surface.rect(90, -50, 20, 10, "cyan") }),
      ];
      await Promise.all([engine.start(), ...views.map(({ ready }) => ready)]);
      for (const view of views) view.draw({});
      engine.debug.useTestClock().step(16);
    }, useDrawSorting);
    const picture = await pixelsOf(page);
    // Without sorting, the engine draws in the order of the calls, and views come last.
    expect(lettersOf(picture, 7, 1)).toEqual([useDrawSorting ? "rgbbww." : "rgggww."]);
    expect([colorAt(picture, 58, 5)[0], colorAt(picture, 61, 5)[0]], "the engine's pixel art filter").toEqual([255, 0]);

    await page.evaluate(() => {
      engine.rootScene.camera.rotation = Math.PI / 2;
      engine.clock.run(2, 16);
    });
    expect(colorAt(await pixelsOf(page), 195, 50), "a rectangle that is turned into sight").toEqual([0, 255, 255]);
  });
}
