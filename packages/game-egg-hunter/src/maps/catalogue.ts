import type { Element, ElementType } from "@gridcade/eggmap";
import { allPieces, PIER_ENDS, sourceIndexOf, type TerrainName } from "../rules/terrains.js";

/** A drawing, and what it is in a map. A typed one is on its home Z-index. */
export interface Tile {
  readonly drawing: string;
  readonly type?: ElementType;
  readonly z?: number;
  readonly blocking?: boolean;
  readonly terrain?: TerrainName;
}

/** Each land's trees, obstacles and litter, by their signs in a map's text. */
export const THEMES = {
  meadow: {
    T: "oak",
    Y: "blossom",
    b: "berry-bush",
    r: "rock",
    h: "hay",
    litter: ["flowers-0", "flowers-1", "tuft", "tuft", "mushrooms"],
  },
  dune: { T: "palm", Y: "maple", b: "cactus", r: "rock", h: "stump", litter: ["shells", "pebbles", "fallen-leaves"] },
  frost: {
    T: "fir",
    Y: "fir",
    b: "crystal",
    r: "snow-rock",
    h: "snowman",
    litter: ["snow-tuft", "snow-tuft", "pebbles"],
  },
} as const;

const TREES = ["oak", "blossom", "maple", "palm", "fir"];
const tall = (name: string): string[][] => [[`${name}-top`], [`${name}-base`]];

/** What spans several cells, row by row. The last row blocks, and one can walk behind the rest. */
export const BLOCKS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  ...Object.fromEntries(TREES.map((tree) => [tree, tall(tree)])),
  lighthouse: tall("lighthouse"),
  cottage: [
    ["cottage-nw", "cottage-ne"],
    ["cottage-sw", "cottage-se"],
  ],
};

const OBSTACLE = { z: 5, blocking: true };
const all = (drawings: Iterable<string>, properties: Omit<Tile, "drawing">): Tile[] =>
  [...new Set(drawings)].map((drawing) => ({ drawing, ...properties }));
const looks = (type: ElementType, count: number): Tile[] =>
  Array.from({ length: count }, (_, look) => ({ drawing: `${type}-${look}`, type }));
const block = (name: string): Tile[] =>
  (BLOCKS[name] ?? []).flatMap((row, y, rows) => all(row, y === rows.length - 1 ? OBSTACLE : { z: 6 }));
const pieces = (terrain: TerrainName, properties: Omit<Tile, "drawing">): Tile[] =>
  all(allPieces(terrain), { terrain, ...properties });

/** In every sheet, so that whatever is laid or hatches has its full choice of looks. */
export const ALWAYS: readonly Tile[] = [...looks("egg", 5), ...looks("duck", 4)];

/** Every tile, as a palette shows them. */
export const GROUPS: Readonly<Record<string, readonly Tile[]>> = {
  things: [
    ...(["player", "incubator", "boat", "train", "ufo"] as const).map((type) => ({ drawing: type, type })),
    ...all(["burrow", "portal"], { type: "passage" }),
    ...ALWAYS,
  ],
  nature: all(
    ["bush", "berry-bush", "rock", "snow-rock", "cactus", "stump", "hay", "crystal", "snowman", "sea-rock", "signpost"],
    OBSTACLE,
  ),
  decor: all(
    Object.values(THEMES).flatMap(({ litter }) => litter),
    { z: 2 },
  ),
  trees: TREES.flatMap(block),
  buildings: ["cottage", "lighthouse"].flatMap(block),
  sea: pieces("sea", { z: 0, blocking: true }),
  meadow: pieces("meadow", { z: 1 }),
  dune: pieces("dune", { z: 1 }),
  frost: pieces("frost", { z: 1 }),
  pond: pieces("pond", { type: "water" }),
  trail: pieces("trail", { z: 2 }),
  pier: [...pieces("pier", { z: 1 }), ...all(PIER_ENDS, { z: 2 })],
  rail: pieces("rail", { type: "rail" }),
  fence: pieces("fence", OBSTACLE),
};

export const CATALOGUE: ReadonlyMap<string, Tile> = new Map(
  Object.values(GROUPS).flatMap((tiles) => tiles.map((tile) => [tile.drawing, tile])),
);

let drawings: Map<number, string> | undefined;

/** Which of our tiles an element of any map is, if it is one. */
export function drawingOf({ sourceSheet, sourceIndex }: Element): string | undefined {
  drawings ??= new Map([...CATALOGUE.keys()].map((drawing) => [sourceIndexOf(drawing, 0), drawing]));
  return sourceSheet === 0 ? drawings.get(sourceIndex) : undefined;
}
