import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../../../scripts/testing/browser.js";
import { corpusFolder } from "../../../scripts/testing/samples.js";
import { BACKENDS, colorAt, distance, easel, lettersOf } from "./easel.js";

test.use({ viewport: { width: 400, height: 200 } });

for (const backend of BACKENDS) {
  test.describe(backend, () => {
    test("sprites and tiles are flipped, scaled by axis, tinted and keyed", async ({ page }) => {
      const show = await easel(page, backend);
      await page.evaluate(() => {
        const frames = { f: { x: 0, y: 0, width: 2, height: 2 } };
        return open({
          pixelArt: true,
          atlases: [
            { image: paint("rgm", "bwm"), frames, anchor: { x: 0, y: 0 } },
            { image: paint("rm", "mw"), frames, name: "keyed", transparentColor: "#FF00ff" },
            { image: paint("hh", "hh"), frames, name: "half" },
          ],
        });
      });
      const sprites = await show((surface) => {
        surface.sprite("f", 0, 0, { scale: 10 });
        surface.sprite("f", 50, 0, { scale: 10, flip: true });
        surface.sprite("f", 60, 20, { scale: 10, flipY: true });
        surface.sprite("f", 110, 20, { scale: -10 });
        surface.sprite("f", 120, 0, { scale: 10, scaleX: -2, flip: true });
        surface.sprite("f", 170, 0, { scale: 10, scaleY: 0 });
        surface.sprite("f", 210, 0, { scale: 10, scaleY: 2, rotation: Math.PI / 2 });
        surface.sprite("f", 220, 0, { scale: 10, tint: "yellow" });
        surface.sprite("keyed", 260, 10, { scale: 10 });
      });
      expect(lettersOf(sprites, 27, 2)).toEqual(["rg.gr.bw.wb.rrgg.bbrr.rg.r.", "bw.wb.rg.gr.bbww.wwgg..y..w"]);

      const tiles = await show((surface) => {
        for (let bits = 0; bits < 8; bits++)
          surface.tile("f", 1.5 * bits, 0, 20, { flip: !!(bits & 1), flipY: !!(bits & 2), flipDiagonal: bits > 3 });
        surface.tile("f", 6, 0, 40, { height: 20, flipDiagonal: true, tint: "#0ff" });
        surface.rect(0, 40, 60, 20, "#0000ff");
        surface.tile("half", 0, 2, 20, { tint: "#800000" });
        surface.tile("f", 1, 2, 20, { tint: "#ff000080", alpha: 0.5 });
        surface.tile("half", 2, 2, 20);
      });
      expect(lettersOf(tiles, 28, 2)).toEqual(["rg.gr.bw.wb.rb.br.gw.wg...bb", "bw.wb.rg.gr.gw.wg.rb.br.ggcc"]);
      expect([5, 25, 45].map((x) => colorAt(tiles, x, 45))).toEqual(
        [
          [68, 0, 119],
          [64, 0, 191],
          [136, 136, 255],
        ].map((rgb) => rgb.map((value) => expect.closeTo(value, -0.7))),
      );
    });

    for (const pixelArt of [true, false]) {
      test(`trimmed and rotated frames stand as the whole one, and no tile bleeds (pixelArt: ${pixelArt})`, async ({
        page,
      }) => {
        const show = await easel(page, backend);
        await page.evaluate((pixelArt) => {
          const trimmed = { spriteSourceSize: { x: 2, y: 0 }, sourceSize: { w: 6, h: 4 }, pivot: { x: 0.25, y: 1 } };
          const tiles = {};
          // Enough for several sheets. The green one is amid red.
          for (let at = 0; at < 3000; at++) tiles[`red${at}`] = { x: at % 90, y: at % 41, width: 60, height: 60 };
          const image = paint(...Array(110).fill("r".repeat(160)));
          Object.assign(image.getContext("2d"), { fillStyle: "#0f0" }).fillRect(151, 101, 4, 4);
          return open({
            pixelArt,
            atlases: [
              {
                image: paint("..rgb.", "..wyc.", "......", "......"),
                frames: { whole: { x: 0, y: 0, width: 6, height: 4, anchorX: 1.5, anchorY: 4 } },
              },
              {
                image: paint("mmmmmmm", "mrgbwrm", "mwycygm", "mmmmcbm", "mmmmmmm"),
                frames: [
                  { filename: "trimmed", frame: { x: 1, y: 1, w: 3, h: 2 }, ...trimmed },
                  { filename: "rotated", frame: { x: 4, y: 1, w: 3, h: 2 }, rotated: true, ...trimmed },
                ],
              },
              { image: image.toDataURL(), frames: { ...tiles, grass: { x: 151, y: 101, width: 4, height: 4 } } },
            ],
          });
        }, pixelArt);
        const poses = (surface, name) => {
          for (let bits = 0; bits < 8; bits++) {
            const flips = { flip: !!(bits & 1), flipY: !!(bits & 2), tint: bits % 3 ? undefined : "#fc8" };
            surface.sprite(name, 24 + 48 * bits, 50, { ...flips, scale: 4, scaleY: bits > 3 ? 2 : 1 });
            surface.tile(name, bits, 4, 48, { ...flips, flipDiagonal: bits > 3, height: 24 });
          }
        };
        const whole = await show(poses, "whole");
        expect(colorAt(whole, 28, 113)).toEqual([0, 0, 0]);
        expect(colorAt(whole, 28, 98)[1]).toBeGreaterThan(150);
        for (const name of ["trimmed", "rotated"]) expect(distance(await show(poses, name), whole)).toBeLessThan(12);

        const lawn = await show((surface) => {
          surface.sprite("red2999", 100, 100);
          for (const [band, zoom] of [1.3, 2.5, 4, 7.77, 31.5].entries()) {
            surface.camera({ x: 0.37, y: 0, zoom });
            const top = surface.visible.top + (40 * band) / zoom;
            core.forEachVisibleCell(surface, { margin: 1 }, (x, y) => {
              if (y + 2 < top || y > top + 41 / zoom) return;
              surface.tile("grass", x + 1 / 3, y, 1, { flipDiagonal: x % 3 === 0, tint: y % 2 ? "#ff0" : undefined });
            });
          }
        });
        expect([...new Set(new Uint32Array(lawn.data.buffer))]).toEqual([0xff00ff00]);
      });
    }

    test("a sheet that Aseprite exported plays its tags, by its own image's name", async ({ page }) => {
      const folder = corpusFolder("aseprite");
      test.skip(!existsSync(folder), "the corpus is absent: set GRIDCADE_CORPUS");
      const json = JSON.parse(readFileSync(join(folder, "beetle.json"), "utf8"));
      const show = await easel(page, backend);
      await page.route("**/beetle.png", (route) => route.fulfill({ path: join(folder, "beetle.png") }));
      await page.evaluate((json) => open({ atlases: [json], sprites: { sheet: "beetle.png" } }), json);
      const filmed = await show(
        (surface) => {
          for (let at = 0; at < 6; at++) {
            surface.sprite("Loop", 32 + 64 * at, 32, { time: at / 2 });
            surface.sprite("Animation 2", 32 + 64 * at, 96, { time: at / 2 });
          }
          surface.sprite("Loop", 32, 160);
        },
        0,
        1.2,
      );
      const cell = (picture, left, top) => ({
        data: Array.from({ length: 64 * 64 }, (_, at) => colorAt(picture, left + (at % 64), top + (at >> 6))).flat(),
      });
      const sheet = await show((surface) => surface.sprite("sheet", 64, 64));
      const frames = Object.values(json.frames).map(({ frame }) => cell(sheet, frame.x, frame.y));
      // WebGL's smoothing is off by a hundredth of a pixel.
      const frameOf = (shown) => frames.findIndex((frame) => distance(frame, shown) < 8);
      const row = (top, count) => Array.from({ length: count }, (_, at) => frameOf(cell(filmed, 64 * at, top)));
      expect([row(0, 6), row(64, 6), row(128, 1)]).toEqual([[0, 1, 2, 1, 0, 1], [2, 1, 2, 1, 2, 1], [2]]);
    });

    test("an unknown name is reported, with those that are like it", async ({ page }) => {
      await easel(page, backend);
      const said = [];
      page.on("console", (message) => said.push(message.text()));
      await page.evaluate(async () => {
        await open({
          atlases: [{ name: "hero", image: paint("r"), frames: { run: { x: 0, y: 0, width: 1, height: 1 } } }],
        });
        try {
          view.draw((surface) => surface.sprite("run", 0, 0));
        } catch (error) {
          console.error(error.message);
        }
      });
      await expect.poll(() => said.join()).toMatch(/no sprite is called "run".*"hero\/run"/);
    });
  });
}

test("atlases share an image, a multipack finds its frames, and a drawing made early is made again", async ({
  page,
}) => {
  const show = await easel(page, "Canvas 2D");
  const body = Buffer.from(await page.evaluate(() => paint("rg").toDataURL().split(",")[1]), "base64");
  let requests = 0;
  await page.route("**/pack.png", (route) => route.fulfill({ body, contentType: "image/png" }, requests++));
  await page.evaluate(async () => {
    const at = (x) => ({ frame: { x, y: 0, w: 1, h: 1 } });
    const ready = open({
      pixelArt: true,
      atlases: [
        { frames: { a: at(0) }, animations: { blink: ["a", "b", "c"] }, meta: { image: "pack.png" } },
        {
          textures: [
            { image: "pack.png", frames: [{ filename: "b", ...at(1) }] },
            { image: "other.png", scale: 0.5, frames: [{ filename: "c", ...at(0) }] },
          ],
          images: { "other.png": paint("b") },
        },
      ],
    });
    view.draw((surface) => surface.tile("a", 0, 0, 400));
    await ready;
  });
  expect(await page.evaluate(() => [...view.canvas.getContext("2d").getImageData(5, 5, 1, 1).data])).toEqual([
    255, 0, 0, 255,
  ]);
  const picture = await show((surface) => {
    for (const [x, time] of [5, 15, 30].map((x, at) => [x, at / 10]))
      surface.sprite("blink", x, 5, { scale: 10, time });
  });
  expect([lettersOf(picture, 5, 1), requests]).toEqual([["rgbb."], 1]);
});

test("a faulty atlas rejects, with its cause and its place", async ({ page }) => {
  await easel(page, "Canvas 2D");
  const messages = await page.evaluate(() => {
    const image = paint("rg");
    const frame = { x: 0, y: 0, w: 2, h: 1 };
    const faulty = [
      { image, name: "hero", frames: { a: { frame, rotated: true } } },
      { image, frames: { a: { x: 0, y: 0, w: 1, h: 1 } } },
      { image, frames: { a: { frame } }, animations: { run: ["b"] } },
      { image, frames: {}, transparentColor: "pink" },
    ];
    return Promise.all(faulty.map((atlas) => open({ atlases: [atlas] }).catch((error) => error.message)));
  });
  expect(messages).toEqual([
    'atlases[0] (hero): the frame "hero/a" reaches to (1, 2), outside its image of 2 by 1',
    'atlases[0]: the width of the frame "a" must be a number; got undefined',
    'atlases[0]: the animation "run" lists the frame "b", which no atlas has',
    'atlases[0]: its transparentColor must be "#rrggbb"; got pink',
  ]);
});

test("a tint that never repeats stops taking canvases", async ({ page }) => {
  await easel(page, "Canvas 2D");
  const made = await page.evaluate(async () => {
    await open({ atlases: [{ image: paint("w"), frames: { dot: { x: 0, y: 0, width: 1, height: 1 } } }] });
    let count = 0;
    document.createElement = new Proxy(document.createElement, {
      apply: (...call) => ++count && Reflect.apply(...call),
    });
    return [0, 1].map((blue) => {
      count = 0;
      view.draw((surface) => {
        for (let at = 0; at < 2500; at++) surface.sprite("dot", 5, 5, { tint: `rgb(${at >> 8} ${at & 255} ${blue})` });
      });
      return count;
    });
  });
  expect(made[1]).toBe(0);
});
