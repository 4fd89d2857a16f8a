import { createEggMap, encodeEggMap } from "@gridcade/eggmap";
import { strToU8, unzipSync, zipSync } from "fflate";
import { answers, corpusFolder, fixtureFolder } from "../../../../../scripts/testing/samples.js";
import { png } from "./samples.js";

/** Five elements of 4 x 6, on a sheet of three rows with room for nine and a ragged edge. */
export function odd(more = {}, entries = {}) {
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
export const SAMPLES = [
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
