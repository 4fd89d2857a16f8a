import sharp from "sharp";
import { expect, test } from "vitest";
import { buildAtlas } from "./build-atlas.js";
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

async function build(...sprites: SpriteSource[]) {
  const pages = await buildAtlas(sprites, { pixelsPerUnit: 32 });
  const images = await Promise.all(
    pages.map(({ webp }) => sharp(webp).ensureAlpha().raw().toBuffer({ resolveWithObject: true })),
  );
  const pageOf = (name: string) => pages.findIndex(({ frames }) => name in frames);
  const frame = (name: string) => pages[pageOf(name)].frames[name];
  /** The pixel at an offset from a frame's top left. */
  const pixel = (name: string, x: number, y: number): number[] => {
    const { data, info } = images[pageOf(name)];
    const start = ((frame(name).y + y) * info.width + frame(name).x + x) * 4;
    return data[start + 3] === 0 ? clear : [...data.subarray(start, start + 4)];
  };
  return { pages, manifest: pages[0], ...images[0]?.info, frame, pixel };
}

const offCentre = svg(40, 40, `<rect x="10" y="4" width="6" height="8" fill="red"/>`);

test("a sprite is trimmed, and its anchor stays on the same point of the picture", async () => {
  const atlas = await build({ name: "feet", svg: offCentre, anchor: [13, 12] }, { name: "centred", svg: offCentre });
  expect(atlas.frame("feet")).toMatchObject({ width: 6, height: 8, anchorX: 3, anchorY: 8 });
  expect(atlas.frame("centred")).toMatchObject({ anchorX: 10, anchorY: 16 });
  expect([-1, 0, 5, 6].map((x) => atlas.pixel("feet", x, 7))).toEqual([clear, red, red, clear]);
  expect(atlas.manifest).toMatchObject({ pixelsPerUnit: 32, padding: 8 });
});

test("a tile keeps its transparent margins", async () => {
  const atlas = await build({ name: "road", svg: offCentre, tile: true });
  expect(atlas.frame("road")).toMatchObject({ width: 40, height: 40, anchorX: 20, anchorY: 20 });
  expect(atlas.pixel("road", 10, 4)).toEqual(red);
});

test("a tile's border is repeated through its padding, corners included", async () => {
  const halves = svg(16, 16, `<rect width="8" height="16" fill="red"/><rect x="8" width="8" height="16" fill="blue"/>`);
  const { pixel } = await build({ name: "grass", svg: halves, tile: true }, block("other", 30, 30));
  for (const y of [-8, 5, 23]) {
    expect([-8, 7, 8, 23].map((x) => pixel("grass", x, y))).toEqual([red, red, blue, blue]);
  }
});

test("a translucent colour is stored at full strength", async () => {
  const { pixel } = await build({
    name: "mist",
    svg: svg(4, 4, `<rect width="4" height="4" fill="#fff" opacity="0.2"/>`),
  });
  expect(pixel("mist", 1, 1)).toEqual([255, 255, 255, 51]);
});

const assorted = Array.from({ length: 60 }, (_, i) => block(`b${i}`, 1 + ((i * 37) % 50), 1 + ((i * 23) % 10) * 7));

test("frames start on multiples of 8, and share no padding with each other or the edge", async () => {
  const { manifest, width, height } = await build(...assorted);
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

test("the same sprites give the same atlas, in any order", async () => {
  const [first, second] = [await build(...assorted), await build(...assorted.toReversed())];
  expect(JSON.stringify(first.pages)).toBe(JSON.stringify(second.pages));
});

test("a blank sprite and an empty list still build", async () => {
  expect((await build({ name: "nothing", svg: svg(9, 9, "") })).frame("nothing")).toMatchObject({
    width: 1,
    height: 1,
  });
  expect((await build()).pages).toEqual([]);
});

test("errors name the sprite", async () => {
  await expect(build(block("twin", 4, 4), block("twin", 8, 8))).rejects.toThrow(`Two sprites are named "twin"`);
  await expect(build({ name: "torn", svg: "<svg><g>" })).rejects.toThrow(`Sprite "torn" is not valid SVG`);
  await expect(build(block("wide", 4090, 4))).rejects.toThrow(`No room for sprite "wide"`);
});

const rainbow = (id: string, fade: number): string =>
  `<linearGradient id="${id}" x2="1" y2="1"><stop stop-color="#f20"/><stop offset=".5" stop-color="#0f4" stop-opacity="${fade}"/><stop offset="1" stop-color="#20f"/></linearGradient>`;

test("a tile's flat colour stays exact on a page with too many colours for its palette", async () => {
  const tile = svg(
    400,
    400,
    `${rainbow("a", 1)}<rect width="400" height="400" fill="url(#a)"/><rect width="60" height="60" fill="#7b8c23"/>`,
  );
  expect((await build({ name: "grass", svg: tile, tile: true })).pixel("grass", 0, 0)).toEqual([0x7b, 0x8c, 0x23, 255]);
});

test("a glow goes to a page of its own, and has no bands", async () => {
  const glow = {
    name: "glow",
    svg: svg(200, 200, `${rainbow("a", 0)}<rect width="200" height="200" fill="url(#a)"/>`),
  };
  const { pages, pixel } = await build(glow, block("box", 9, 9));
  expect(pages.map(({ frames }) => Object.keys(frames))).toEqual([["box"], ["glow"]]);
  const alphas = Array.from({ length: 200 }, (_, x) => pixel("glow", x, 20)[3]);
  expect(Math.max(...alphas.slice(1).map((alpha, x) => Math.abs(alpha - alphas[x])))).toBeLessThan(6);
});

test("at half scale a sprite has half the pixels, and the same size and anchor in the world", async () => {
  const [page] = await buildAtlas([{ name: "feet", svg: offCentre, anchor: [13, 12] }], {
    pixelsPerUnit: 32,
    scale: 0.5,
  });
  expect(page).toMatchObject({
    pixelsPerUnit: 16,
    frames: { feet: { width: 3, height: 4, anchorX: 1.5, anchorY: 4 } },
  });
});
