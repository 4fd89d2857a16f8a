import { decode } from "fast-png";
import { expect, test } from "vitest";
import { type AtlasFrame, buildAtlas } from "./build-atlas.js";
import type { SpriteSource } from "./sprite-source.js";

const svg = (width: number, height: number, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
const block = (name: string, width: number, height: number): SpriteSource => ({
  name,
  svg: svg(width, height, `<rect width="${width}" height="${height}" fill="red"/>`),
});
const red = [255, 0, 0, 255];
const blue = [0, 0, 255, 255];
const clear = [0, 0, 0, 0];

function build(...sprites: SpriteSource[]) {
  const { png, manifest } = buildAtlas(sprites, { pixelsPerUnit: 32 });
  const { width, height, data } = decode(png);
  const frame = (name: string) => manifest.frames[name] as AtlasFrame;
  /** The pixel at an offset from a frame's top left. */
  const pixel = (name: string, x: number, y: number): number[] => {
    const start = ((frame(name).y + y) * width + frame(name).x + x) * 4;
    return [...data.subarray(start, start + 4)];
  };
  return { png, manifest, width, height, frame, pixel };
}

const offCentre = svg(40, 40, `<rect x="10" y="4" width="6" height="8" fill="red"/>`);

test("a sprite is trimmed, and its anchor stays on the same point of the picture", () => {
  const atlas = build({ name: "feet", svg: offCentre, anchor: [13, 12] }, { name: "centred", svg: offCentre });
  expect(atlas.frame("feet")).toMatchObject({ width: 6, height: 8, anchorX: 3, anchorY: 8 });
  expect(atlas.frame("centred")).toMatchObject({ anchorX: 10, anchorY: 16 });
  expect([-1, 0, 5, 6].map((x) => atlas.pixel("feet", x, 7))).toEqual([clear, red, red, clear]);
  expect(atlas.manifest).toMatchObject({ pixelsPerUnit: 32, padding: 8 });
});

test("a tile keeps its transparent margins", () => {
  const atlas = build({ name: "road", svg: offCentre, tile: true });
  expect(atlas.frame("road")).toMatchObject({ width: 40, height: 40, anchorX: 20, anchorY: 20 });
  expect(atlas.pixel("road", 10, 4)).toEqual(red);
});

test("a tile's border is repeated through its padding, corners included", () => {
  const halves = svg(16, 16, `<rect width="8" height="16" fill="red"/><rect x="8" width="8" height="16" fill="blue"/>`);
  const { pixel } = build({ name: "grass", svg: halves, tile: true }, block("other", 30, 30));
  for (const y of [-8, 5, 23]) {
    expect([-8, 7, 8, 23].map((x) => pixel("grass", x, y))).toEqual([red, red, blue, blue]);
  }
});

test("a translucent colour is stored at full strength", () => {
  const { pixel } = build({ name: "mist", svg: svg(4, 4, `<rect width="4" height="4" fill="#fff" opacity="0.2"/>`) });
  expect(pixel("mist", 1, 1)).toEqual([255, 255, 255, 51]);
});

const assorted = Array.from({ length: 60 }, (_, i) => block(`b${i}`, 1 + ((i * 37) % 50), 1 + ((i * 23) % 10) * 7));

test("frames start on multiples of 8, and share no padding with each other or the edge", () => {
  const { manifest, width, height } = build(...assorted);
  const frames = Object.values(manifest.frames);
  expect(frames).toHaveLength(assorted.length);
  expect([width % 8, height % 8]).toEqual([0, 0]);
  const before = (a: AtlasFrame, b: AtlasFrame) => a.x + a.width + 16 <= b.x || a.y + a.height + 16 <= b.y;
  for (const a of frames) {
    expect([a.x % 8, a.y % 8]).toEqual([0, 0]);
    expect(Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height)).toBeGreaterThanOrEqual(8);
    expect(frames.filter((b) => !before(a, b) && !before(b, a))).toEqual([a]);
  }
});

test("the same sprites give the same atlas, in any order", () => {
  const [first, second] = [build(...assorted), build(...assorted.toReversed())];
  expect(Buffer.compare(first.png, second.png)).toBe(0);
  expect(JSON.stringify(first.manifest)).toBe(JSON.stringify(second.manifest));
});

test("a blank sprite and an empty list still build", () => {
  expect(build({ name: "nothing", svg: svg(9, 9, "") }).frame("nothing")).toMatchObject({ width: 1, height: 1 });
  expect(build().manifest.frames).toEqual({});
});

test("errors name the sprite", () => {
  expect(() => build(block("twin", 4, 4), block("twin", 8, 8))).toThrow(`Two sprites are named "twin"`);
  expect(() => build({ name: "torn", svg: "<svg><g>" })).toThrow(`Sprite "torn" is not valid SVG`);
  expect(() => build(block("wide", 4090, 4))).toThrow(`No room for sprite "wide"`);
  expect(() => build(block("first", 2100, 2100), block("last", 2050, 2050))).toThrow(`No room for sprite "last"`);
});
