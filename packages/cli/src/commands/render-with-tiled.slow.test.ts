import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readTileMapFile } from "@gridcade/tilemap/node";
import fc from "fast-check";
import { convertIndexedToRgb, decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { findOrInstallTiled } from "../../../../scripts/find-tiled.js";
import { answers, corpusFolder } from "../../../../scripts/testing/samples.js";
import { folderWith, gridcade } from "../testing/run-cli.js";
import { noisePng } from "../testing/tile-maps.js";

const tiled = findOrInstallTiled();

/** Before 1.9, Tiled draws the whole image for a tile that is a rectangle of it. So each gets a file of its own. */
function cutRectangles(folder) {
  const rectangle =
    /<tile (id="\d+") x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)">\s*<image [^>]*source="([^"]+)"\/>/g;
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".tsx"))) {
    const [file, home] = [join(folder, name), dirname(join(folder, name))];
    const text = readFileSync(file, "utf8").replace(rectangle, (_, id, ...found) => {
      const [x, y, width, height] = found.map(Number);
      const image = decode(readFileSync(join(home, found[4])));
      const [pixels, channels] = image.palette
        ? [convertIndexedToRgb(image), image.palette[0].length]
        : [image.data, image.channels];
      const rowAt = (row) => [
        ...pixels.subarray(channels * ((y + row) * image.width + x)).subarray(0, channels * width),
      ];
      const data = Uint8Array.from(Array.from({ length: height }, (_, row) => rowAt(row)).flat());
      const cut = `${[x, y, width, height].join("-")}.png`;
      writeFileSync(join(home, cut), encode({ width, height, channels, data }));
      return `<tile ${id}><image source="${cut}"/>`;
    });
    writeFileSync(file, text);
  }
}

/**
 * The most by which a channel differs between the two pictures, with colours weighed by their alpha. Tiled's picture
 * grows by its layers' offsets, so `margin` says where the map's corner is in it.
 */
async function difference(folder, file, margin = { x: 0, y: 0 }) {
  expect(await gridcade(folder, ["render", file, "-o", "ours.png"])).toMatchObject({ status: 0, stderr: "" });
  cutRectangles(folder);
  tiled("tmxrasterizer", ["--no-smoothing", file, "theirs.png"], folder);
  const [ours, theirs] = ["ours.png", "theirs.png"].map((name) => decode(readFileSync(join(folder, name))));
  expect(theirs.channels).toBe(4);
  expect([theirs.width - ours.width, theirs.height - ours.height]).toEqual([margin.width ?? 0, margin.height ?? 0]);
  const weighed = (data, at, channel) => (channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255);
  let most = 0;
  for (let y = 0; y < ours.height; y++) {
    for (let x = 0; x < ours.width; x++) {
      const [here, there] = [4 * (y * ours.width + x), 4 * ((y + margin.y) * theirs.width + x + margin.x)];
      for (let channel = 0; channel < 4; channel++)
        most = Math.max(most, Math.abs(weighed(ours.data, here, channel) - weighed(theirs.data, there, channel)));
    }
  }
  return most;
}

/** Qt blends in 8 bits of premultiplied colour, and so rounds otherwise. */
const ROUNDING = 3;

const corpus = answers(corpusFolder("tiled")).filter(
  ({ name }) => readTileMapFile(join(corpusFolder("tiled"), name)).maps[0].orientation === "orthogonal",
);

describe.skipIf(!tiled || corpus.length === 0)("tmxrasterizer draws the tile layers of the corpus as we do", () => {
  test.each(corpus)("$name", async ({ name }) => {
    const folder = folderWith();
    cpSync(corpusFolder("tiled"), folder, { recursive: true });
    const file = name.replace(/[^/]*$/, "tiles-only.tmj");
    tiled("tiled", ["--export-map", "json", name, file], folder);
    const map = JSON.parse(readFileSync(join(folder, file), "utf8"));
    const tilesOnly = (layers) =>
      layers.flatMap((layer) =>
        layer.layers ? { ...layer, layers: tilesOnly(layer.layers) } : layer.type === "tilelayer" ? layer : [],
      );
    const others = new Set(map.layers.filter((layer) => tilesOnly([layer]).length === 0).map(({ name }) => name));
    // The map is compared as its author saved it, where that can be done.
    if (others.size > 0) writeFileSync(join(folder, file), JSON.stringify({ ...map, layers: tilesOnly(map.layers) }));
    expect(await difference(folder, others.size > 0 ? file : name)).toBeLessThanOrEqual(ROUNDING);
  });
});

describe.skipIf(!tiled)("and of generated maps", () => {
  const sheet = (name, [width, height], margin, spacing, more = "", image = "") => {
    const size = [width, height].map((side) => 2 * margin + 2 * side + spacing);
    return {
      png: noisePng(size[0], size[1], image ? [255, 0, 255, 255] : undefined),
      xml: `name="${name}" tilewidth="${width}" tileheight="${height}" margin="${margin}" spacing="${spacing}" tilecount="4" columns="2">
        ${more}<image source="${name}.png" width="${size[0]}" height="${size[1]}" ${image}/></tileset>`,
    };
  };
  const SHEETS = {
    plain: sheet("plain", [8, 8], 0, 0),
    spaced: sheet("spaced", [8, 8], 2, 3),
    keyed: sheet("keyed", [8, 8], 0, 1, "", 'trans="ff00ff"'),
    tall: sheet("tall", [12, 20], 1, 0),
    odd: sheet("odd", [5, 10], 0, 0),
    shifted: sheet("shifted", [16, 8], 0, 0, '<tileoffset x="-3" y="5"/>'),
  };
  const PICTURES = Object.fromEntries(Object.entries(SHEETS).map(([name, { png }]) => [`${name}.png`, png]));
  const TILESETS = Object.values(SHEETS)
    .map(({ xml }, at) => `<tileset firstgid="${1 + 4 * at}" ${xml}`)
    .join("");
  const mapOf = (attributes, layers) =>
    `<map orientation="orthogonal" width="8" height="20" ${attributes}>${TILESETS}${layers}</map>`;
  const csv = (cells) => `<data encoding="csv">${cells}</data>`;

  test.each(Object.keys(SHEETS))("all eight flips of the tileset %s, to the pixel", async (name) => {
    const gid = 2 + 4 * Object.keys(SHEETS).indexOf(name);
    const cells = Array.from({ length: 160 }, (_, at) => (at % 20 === 17 ? gid + Math.floor(at / 20) * 0x20000000 : 0));
    const map = mapOf('tilewidth="8" tileheight="8"', `<layer width="8" height="20">${csv(cells)}</layer>`);
    expect(await difference(folderWith({ ...PICTURES, "a.tmx": map }), "a.tmx")).toBe(0);
  });

  test("with any mix of those, render order, cell size, offsets, opacity, tint, groups and infinite chunks", async () => {
    const cell = fc.oneof(
      fc.constant(0),
      fc.tuple(fc.integer({ min: 1, max: 24 }), fc.nat(7)).map(([gid, flips]) => gid + flips * 0x20000000),
    );
    const offset = fc.oneof(fc.constant(0), fc.integer({ min: -11, max: 11 }));
    const layer = fc.record({
      cells: fc.array(cell, { minLength: 256, maxLength: 256 }),
      x: offset,
      y: offset,
      look: fc.constantFrom(
        "",
        'opacity="0.6"',
        'tintcolor="#ff8040"',
        'tintcolor="#8040c0ff"',
        'parallaxx="0.5" parallaxy="2"',
      ),
      isGrouped: fc.boolean(),
    });
    const maps = fc.record({
      layers: fc.array(layer, { minLength: 1, maxLength: 2 }),
      order: fc.constantFrom("right-down", "right-up", "left-down", "left-up"),
      size: fc.constantFrom('tilewidth="8" tileheight="8"', 'tilewidth="10" tileheight="6"'),
      isInfinite: fc.boolean(),
    });
    const property = fc.asyncProperty(maps, async ({ layers, order, size, isInfinite }) => {
      const texts = layers.map(({ cells, x, y, look, isGrouped }, at) => {
        const chunk = (left, top) => `<chunk x="${left}" y="${top}" width="16" height="16">${cells}</chunk>`;
        const data = isInfinite
          ? `<data encoding="csv">${chunk(-16, -16 * at)}${chunk(16, 16)}</data>`
          : csv(cells.slice(0, 160));
        const attributes = `offsetx="${x}" offsety="${y}" ${look}`;
        const own = `<layer width="8" height="20" ${isGrouped ? "" : attributes}>${data}</layer>`;
        return isGrouped ? `<group ${attributes}>${own}</group>` : own;
      });
      const map = mapOf(`${size} renderorder="${order}" infinite="${Number(isInfinite)}"`, texts.join(""));
      const reach = (axis, sign) => Math.max(0, ...layers.map((one) => sign * one[axis]));
      const [x, y] = [reach("x", -1), reach("y", -1)];
      const margin = { x, y, width: x + reach("x", 1), height: y + reach("y", 1) };
      expect(await difference(folderWith({ ...PICTURES, "a.tmx": map }), "a.tmx", margin)).toBeLessThanOrEqual(
        2 * ROUNDING,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
  });
});
