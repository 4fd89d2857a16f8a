import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import { sizeOfPng } from "@gridcade/eggmap/internal";
import fc from "fast-check";
import { strFromU8, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { exportTiled } from "./index.js";
import { odd, SAMPLES } from "./testing/odd-maps.js";
import { entriesOf, imported, layer, png, TILES, tmj } from "./testing/samples.js";

const FORMATS = ["tmx", "tmj"];

describe.each(SAMPLES)("$name", ({ bytes }) => {
  const { map } = decodeEggMap(bytes);
  const expected = entriesOf(encodeEggMap(map));
  const comesBack = (file) => {
    const back = imported(file, { "sheet.png": map.sheet });
    expect(back.said).toBe("");
    expect(entriesOf(back.bytes)).toEqual(expected);
  };

  test.each(FORMATS)("comes back from %s with every entry the same", (format) => {
    comesBack(exportTiled(map, format, "sheet.png").bytes);
  });
});

test("any title and any extra entry's name come back", () => {
  const text = fc.string({ unit: "binary", maxLength: 12 });
  const property = fc.property(text, text, text, fc.constantFrom(...FORMATS), (title, language, name, format) => {
    const extras = new Map([[`x${name.replace(/[\\/]/g, "")}`, strToU8(title)]]);
    const { map } = decodeEggMap(odd({ meta: { title, titles: { [language]: title } }, extras }));
    const back = imported(exportTiled(map, format, "s.png").bytes, { "s.png": map.sheet }).map;
    expect([back.meta, back.extras]).toEqual([map.meta, map.extras]);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test("what is edited in Tiled wins over what was carried along", () => {
  const { map } = decodeEggMap(SAMPLES.at(-1).bytes);
  const edited = JSON.parse(strFromU8(exportTiled(map, "tmj", "s.png").bytes));
  edited.properties.find(({ name }) => name === "title").value = "Edited";
  edited.tilesets[0].tiles[0].class = "duck";
  edited.layers[1].data[5] = 9;
  edited.layers[2].visible = false;
  edited.layers.splice(7, 0, { type: "tilelayer", name: "Mine", data: [0, 0, 0, 0, 0, 0x80000005] });
  const back = imported(JSON.stringify(edited), { "s.png": map.sheet });
  expect(back.said).toMatch(
    /^hidden-layer: layer "Z2 water, paths": it is hidden, and will be shown\nunused-tiles[^\n]*$/,
  );
  expect(back.map.meta.title).toBe("Edited");
  expect(back.map.elements.map(({ type }) => type).join()).toBe("duck,egg,player,decor,decor,decor,decor");
  expect(back.map.layers.map((cells) => cells[5])).toEqual([-1, 5, -1, -1, 6, -1, -1, -1, -1, -1, -1]);
  expect(back.map.layers[2]).toEqual(map.layers[2]);
});

test.each(FORMATS)("the stored sample of version 1 opens, as %s", (format) => {
  const read = (name) => readFileSync(join(fixtureFolder("tiled"), name));
  const back = imported(read(`export-v1.${format}`), { "export-v1.sheet.png": read("export-v1.sheet.png") });
  expect(back.said).toBe("");
  expect(entriesOf(back.bytes)).toEqual(entriesOf(read("export-v1.ehm")));
});

test("a wide tileset becomes a sheet of several rows, whose blank end is no loss when it grows", () => {
  const tiles = { ...TILES, tilewidth: 1024, tileheight: 1 };
  const source = tmj({ tilewidth: 1024, tileheight: 1, tilesets: [tiles], layers: [layer([1, 9])] });
  const { map } = imported(source, { "land.png": png(9 * 1024, 1) });
  expect(sizeOfPng(map.sheet)).toEqual({ width: 8192, height: 2 });

  const edited = JSON.parse(strFromU8(exportTiled(map, "tmj", "s.png").bytes));
  edited.layers[2].data[0] = 0x80000009;
  const grown = (sheet) => imported(JSON.stringify(edited), { "s.png": sheet });
  expect(grown(map.sheet)).toMatchObject({ said: "", map: { elements: { length: 10 } } });
  expect(grown(png(8192, 2)).said).toMatch(/^unused-tiles-left-out/);
});
