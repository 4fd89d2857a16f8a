import { addElements, createEggMap, type EggMap, encodeEggMap, setCell } from "@gridcade/eggmap";
import type { MapFile } from "../rules/index.js";

const ELEMENTS: Record<string, Partial<Parameters<typeof addElements>[1][number]>> = {
  sea: { z: 0, blocking: true },
  ground: { z: 1 },
  wall: { z: 1, blocking: true },
  bush: { z: 2, blocking: true },
  lily: { z: 3 },
  canopy: { z: 7 },
  cloud: { z: 9, blocking: true },
  ghost: { type: "duck", blocking: false },
  ...Object.fromEntries(
    "egg player duck passage incubator ufo water boat train rail".split(" ").map((type) => [type, { type }]),
  ),
};
const SIGNS: Record<string, string> = {
  ...{
    "~": "",
    ".": "ground",
    "#": "ground bush",
    X: "wall",
    l: "lily",
    t: "ground canopy",
    c: "ground cloud",
    w: "ground water",
  },
  ...{
    "@": "ground player",
    d: "ground duck",
    g: "ground ghost",
    e: "ground egg",
    E: "ground water egg",
    N: "ground incubator",
  },
  ...{ O: "ground passage", U: "ground ufo", B: "boat", "=": "ground rail", H: "rail", R: "ground rail train" },
};

export const picture = (text: string): string[] => text.trim().split(/\s+/);

/** A map from a picture. Every cell has blocking sea on Z-index 0, as in the original game's maps. */
export function mapOf(text: string, meta: EggMap["meta"] = {}): EggMap {
  const rows = picture(text);
  const map = createEggMap({ width: rows[0]?.length ?? 0, height: rows.length, tileWidth: 1, tileHeight: 1 });
  addElements(
    map,
    Object.values(ELEMENTS).map((element) => ({ pixels: new Uint8Array(4), ...element })),
  );
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      for (const name of `sea ${SIGNS[sign]}`.trim().split(" "))
        setCell(map, x, y, Object.keys(ELEMENTS).indexOf(name));
    }
  }
  map.meta = meta;
  return map;
}

export const fileOf = (text: string, meta: EggMap["meta"] = {}, name = "island.ehm"): MapFile => ({
  name,
  bytes: encodeEggMap(mapOf(text, meta)),
});
