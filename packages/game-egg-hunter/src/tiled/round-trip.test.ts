import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEggMap, decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { findOrInstallTiled } from "../../../../scripts/find-tiled.js";
import { answers, corpusFolder, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { exportTiled } from "./index.js";
import { entriesOf, imported, png } from "./testing/samples.js";

const tiled = findOrInstallTiled();
const FORMATS = ["tmx", "tmj"];

/** Five elements of 4 x 6, on a sheet of three rows with room for nine and a ragged edge. */
function odd(more = {}, entries = {}) {
  const map = { ...createEggMap({ width: 3, height: 2, tileWidth: 4, tileHeight: 6 }), sheet: png(13, 19), ...more };
  map.elements = ["decor", "egg", "player", "decor", "decor"].map((type, index) => ({
    type,
    z: index,
    blocking: index > 2,
    sourceIndex: [-(2 ** 31), 2 ** 31 - 1, 0, 0, 7][index],
    sourceSheet: index * 9 - 1,
  }));
  for (const [z, cells] of map.layers.entries()) cells[z % map.width] = z % 5;
  return zipSync({ ...unzipSync(encodeEggMap(map)), ...entries });
}

function oddFlags() {
  const bytes = unzipSync(odd())["spritesheet.dat"];
  bytes[18] = 255;
  return bytes;
}

const META = {
  title: ' <a href="x">&amp; 🥚\n\ttwo ',
  titles: { fr: 'L’île 🥚 "<&>"\nbis', "": "none" },
  quotas: [3, 10],
  passages: [
    { x: 2, y: 1, to: { map: "a in b.ehm", x: 4, y: 5 } },
    { x: 0, y: 0, to: { x: 1, y: 1 } },
  ],
  timings: { hatch: 1 / 3, duckStep: 123456.789 },
  animations: { 0: [3, 4] },
  future: { kept: [null, "\u0000\u0085\ud800"] },
};
const SAMPLES = [
  ...[corpusFolder("ehm"), fixtureFolder("ehm")].flatMap(answers).filter(({ valid }) => valid),
  { name: "no elements", bytes: encodeEggMap(createEggMap({ width: 1, height: 1 })) },
  { name: "meta", bytes: odd({ meta: META, view: { column: 2, row: 1, zoom: 0.1 } }) },
  { name: "extras", bytes: odd({}, { "notes/é 100%\n<.txt": strToU8("hi"), empty: new Uint8Array() }) },
  {
    name: "packed layers",
    bytes: odd({ ...createEggMap({ width: 300, height: 300, tileWidth: 4, tileHeight: 6 }), sheet: png(13, 19) }),
  },
  { name: "a sheet 40,000 wide", bytes: odd({ sheet: png(40_000, 6) }) },
  {
    name: "entries that we would not write",
    bytes: odd(
      {},
      {
        "spritesheet.dat": oddFlags(),
        "leveleditor.dat": Uint8Array.of(99, 0, 0, 0),
        "gridcade.json": strToU8('{"title":"By hand","version":1}'),
      },
    ),
  },
];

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

  test.skipIf(!tiled)("and after Tiled has saved each format as the other", () => {
    const folder = mkdtempSync(join(tmpdir(), "gridcade-tiled-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "sheet.png"), map.sheet);
    for (const [from, to] of [FORMATS, FORMATS.toReversed()]) {
      writeFileSync(join(folder, `ours.${from}`), exportTiled(map, from, "sheet.png").bytes);
      tiled("tiled", ["--export-map", to === "tmj" ? "json" : to, `ours.${from}`, `saved.${to}`], folder);
      comesBack(readFileSync(join(folder, `saved.${to}`)));
    }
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
