import fc from "fast-check";
import { expect, test } from "vitest";
import { atlasesOf, objectsOf, spriteOf } from "../index.js";
import { marksOf } from "../testing/marks.js";
import { cave, layer, mapOf, objects, TILES } from "../testing/samples.js";

const boxes = (map, options) => marksOf(map, options).map(({ box }) => box);
const TALL = { ...TILES, tileheight: 8 };

test("a tile is cut from its image past the margin and spacing, with its flips and its layer's look", () => {
  const marks = marksOf(cave(), { layers: "ground" });
  expect(marks).toHaveLength(7);
  const frame = { image: "art/rock.png", transparentColor: "#ff00ff", x: 21, y: 1, width: 8, height: 8 };
  expect(marks[2]).toMatchObject({ frame, box: [24, 8, 8, 8], flip: true, flipY: false, tint: "#808080", alpha: 0.25 });
  expect(marks[5]).toMatchObject({ flip: false, flipY: true, flipDiagonal: true });
});

test("the map's colour goes behind all of it, and not again behind a later call for some layers", () => {
  const map = { ...cave(), backgroundColor: "#8fd6f7" };
  const box = [0, 0, map.width * map.tileWidth, map.height * map.tileHeight];
  expect(marksOf(map, { background: undefined })[0]).toEqual({ color: "#8fd6f7", box });
  expect(marksOf(map, { background: undefined, layers: "ground" }).filter(({ color }) => color)).toEqual([]);
});

test("an animation follows the surface's time, and starts again", () => {
  const frameAt = (time) => marksOf(cave(), { layers: ["land"], time })[1].frame.x;
  expect([0, 0.099, 0.1, 0.299, 0.3, -0.05].map(frameAt)).toEqual([31, 31, 1, 1, 31, 1]);
});

test("a large tile stands on its cell's bottom-left corner, lying or not; or it is fitted to the cell", () => {
  const drawn = (more) => boxes(mapOf({ tilesets: [{ ...TALL, ...more }], layers: [layer([1, 0x20000001])] })).flat();
  expect(drawn({ tileoffset: { x: 1, y: 2 } })).toEqual([1, -2, 4, 8, 5, 2, 8, 4]);
  expect(drawn({ tilerendersize: "grid" })).toEqual([0, 0, 4, 4, 4, 0, 4, 4]);
  expect(drawn({ tilerendersize: "grid", fillmode: "preserve-aspect-fit" })).toEqual([1, 0, 2, 4, 4, 1, 4, 2]);
});

test.each([
  ["right-down", "00 40 04 44"],
  ["right-up", "04 44 00 40"],
  ["left-down", "40 00 44 04"],
  ["left-up", "44 04 40 00"],
])("cells are drawn %s", (renderorder, expected) => {
  const map = mapOf({ height: 2, renderorder, layers: [layer([1, 1, 1, 1])] });
  expect(
    boxes(map)
      .map(([x, y]) => `${x}${y}`)
      .join(" "),
  ).toBe(expected);
});

test("exactly the tiles that show are drawn", () => {
  const [near, side] = [fc.integer({ min: -20, max: 40 }), fc.constantFrom(1, 2, 4, 8)];
  const shape = fc.record({
    tilewidth: side,
    tileheight: side,
    tileoffset: fc.record({ x: near, y: near }),
    tilerendersize: fc.constantFrom("tile", "grid"),
  });
  const property = fc.property(
    shape,
    near,
    near,
    near,
    fc.constantFrom(1, 0x20000001),
    (tiles, left, top, offsetx, gid) => {
      const layers = [layer(Array(64).fill(gid), { offsetx })];
      const map = mapOf({ width: 8, height: 8, tilesets: [{ ...TILES, ...tiles }], layers });
      const visible = { left, top, right: left + 9, bottom: top + 7 };
      const shows = ([x, y, width, height]) =>
        x < visible.right && x + width > left && y < visible.bottom && y + height > top;
      expect(boxes(map, { visible })).toEqual(boxes(map).filter(shows));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a frame looks at no more cells on a large map than on a small one", () => {
  const looksAt = (side) => {
    const map = mapOf({ width: side, height: side, layers: [layer(Array(side * side).fill(1))] });
    let count = 0;
    const cells = new Proxy(map.layers[0].cells, { get: (all, key) => ++count && all[key] });
    marksOf({ ...map, layers: [{ ...map.layers[0], cells }] }, { visible: { left: 8, top: 8, right: 24, bottom: 24 } });
    return count;
  };
  expect(looksAt(100)).toBe(looksAt(10));
});

test("parallax moves a layer by the view's distance from the origin", () => {
  const map = mapOf({ parallaxoriginx: 10, layers: [layer([1, 0], { parallaxx: 0.25, parallaxy: 0 })] });
  expect(boxes(map, { visible: { left: 0, top: 0, right: 100, bottom: 40 } })).toEqual([[30, 20, 4, 4]]);
});

test("an image repeats across the view", () => {
  const visible = { left: -12, top: 0, right: 12, bottom: 20 };
  expect(boxes(cave(), { layers: "sky", visible })).toEqual([-18, -8, 2].map((x) => [x, 1, 10, 6]));
});

test("an image of one pixel is stretched, not repeated for each pixel of the view", () => {
  const sky = { type: "imagelayer", image: "a.png", imagewidth: 1, imageheight: 50, repeatx: true };
  expect(boxes(mapOf({ layers: [sky] }))).toEqual([[-999, 0, 1998, 50]]);
});

test("placed tiles go over the cells, by their top-left corners and with their own alpha", () => {
  const map = mapOf({ tilesets: [TALL], layers: [layer([1, 0], { opacity: 0.5 })] });
  const marks = marksOf({ ...map, layers: [{ ...map.layers[0], placed: [[1, 2, 2, 0.5]] }] });
  expect(marks).toMatchObject([{ alpha: 0.5 }, { box: [1, 2, 4, 8], alpha: 0.25 }]);
});

test("tile objects that have a type are left to the game, unless asked for", () => {
  const images = (choice) => marksOf(cave(), { layers: "things", objects: choice }).map(({ frame }) => frame.image);
  expect(images(undefined)).toEqual(["art/torch.png"]);
  expect(images(true)).toEqual(["art/torch.png", "art/rock.png"]);
  expect(images(false)).toEqual([]);
  expect(images(({ type }) => type === "coin")).toEqual(["art/rock.png"]);
});

test("an object turns about its pivot", () => {
  const [{ box, rotation }] = marksOf(
    mapOf({ layers: [objects([{ gid: 1, x: 10, y: 10, height: 8, rotation: 90 }])] }),
  );
  expect([...box.map(Math.round), rotation]).toEqual([12, 8, 4, 8, Math.PI / 2]);
});

test("hidden layers and objects are not drawn", () => {
  const layers = [layer([1, 2], { visible: false }), objects([{ gid: 1, visible: false }])];
  expect(marksOf(mapOf({ layers }))).toEqual([]);
});

test("another orientation, or a layer that is not there, is an error", () => {
  expect(() => marksOf(mapOf({ orientation: "isometric" }))).toThrow(
    'orthogonal maps only, and the map "map" is isometric',
  );
  expect(() => marksOf(cave(), { layers: ["grund"] })).toThrow(/"grund"; it has "sky", "ground"/);
});

test("maps share the sprites of one image, and never those of two", () => {
  const names = (map) => atlasesOf(map, String).flatMap(({ frames }) => Object.keys(frames));
  const [map, shifted, other] = [{}, { firstgid: 20 }, { image: "snow.png" }].map((more) =>
    mapOf({ tilesets: [{ ...TILES, ...more }], layers: [] }),
  );
  expect(names(shifted)).toEqual(names(map));
  expect(new Set([map, other, { ...map, spritePrefix: "winter/" }].flatMap(names)).size).toBe(24);
});

test("spriteOf names a frame of the atlas, for a map that has been through JSON too", () => {
  const map = cave();
  const [{ image, frames }] = atlasesOf(map, (path) => `levels/${path}`);
  const [copy, [coin]] = [JSON.parse(JSON.stringify(map)), objectsOf(map, "coin")];
  expect([image, frames[spriteOf(copy, coin)].x, frames[spriteOf(copy, coin, 0.15)].y]).toEqual([
    "levels/art/rock.png",
    31,
    11,
  ]);
  expect(spriteOf(map, objectsOf(map, "spawn")[0])).toBeUndefined();
});
