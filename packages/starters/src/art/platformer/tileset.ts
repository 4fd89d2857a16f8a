import { GEM } from "../gem.js";
import { CELL, compose, nth, type Part, type Picture } from "../picture.js";
import { FOX } from "./fox.js";
import { BACK_WALL, BACK_WALL_TOP, FINDS, ground, type Neighbors, SHAPES } from "./ground.js";
import { BUSH, DEEP_WATER, LEDGES, PLANTS, PROPS, SPIKES, TREE, WATER } from "./scenery.js";
import { BEETLE, FLAG } from "./things.js";

interface Tile {
  readonly id: number;
  /** One that is larger than a cell also covers the tiles to the right and below. */
  readonly picture: Picture;
  readonly type?: string;
  readonly around?: Neighbors;
  /** How often the terrain brush picks it, against the plain tile of its shape. */
  readonly probability?: number;
}

const COLUMNS = 12;
const ROWS = 9;
const BURIED: Neighbors = [1, 1, 1, 1, 1, 1, 1, 1];
const LAWN: Neighbors = [0, 0, 1, 1, 1, 1, 1, 0];
const WATER_ID = 84;

function run(first: number, pictures: readonly Picture[], type?: string): Tile[] {
  return pictures.map((picture, i) => ({ id: first + i, picture, type }));
}

function variants(first: number, around: Neighbors): Tile[] {
  return FINDS.map((find, i) => ({
    id: first + i,
    picture: ground(around, find),
    type: "solid",
    around,
    probability: 0.06,
  }));
}

// The levels name tiles by these ids, so a new tile takes a free one.
const TILES: readonly Tile[] = [
  ...SHAPES.map((around, id) => ({ id, picture: ground(around), type: "solid", around })),
  ...variants(48, BURIED),
  ...variants(52, LAWN),
  ...run(60, LEDGES, "oneWay"),
  ...run(63, [SPIKES], "spikes"),
  ...run(64, [BACK_WALL, BACK_WALL_TOP, BUSH]),
  ...run(69, [TREE]),
  ...run(72, PLANTS),
  ...run(WATER_ID, [...WATER, DEEP_WATER]),
  ...run(96, [nth(FOX.idle.frames, 0)], "hero"),
  ...run(97, [nth(GEM.frames, 0)], "gem"),
  ...run(98, [nth(BEETLE.frames, 0)], "beetle"),
  ...run(99, [nth(FLAG.frames, 0)], "flag"),
  ...run(100, PROPS),
];

export function tilesPicture(): Picture {
  const parts = TILES.map(({ id, picture }): Part => [picture, (id % COLUMNS) * CELL, Math.floor(id / COLUMNS) * CELL]);
  return compose(COLUMNS * CELL, ROWS * CELL, parts);
}

/** The tileset as Tiled 1.10 saves it, with a terrain for the ground. */
export function tilesetJson(): string {
  const classed = TILES.filter(({ type }) => type).map(({ id, probability, type }) => ({ id, probability, type }));
  const water = { animation: WATER.map((_, i) => ({ duration: 180, tileid: WATER_ID + i })), id: WATER_ID };
  const terrain = {
    colors: [{ color: "#6cc447", name: "Grass", probability: 1, tile: -1 }],
    name: "Ground",
    tile: -1,
    type: "mixed",
    wangtiles: TILES.filter(({ around }) => around?.includes(1)).map(({ id, around }) => ({
      tileid: id,
      wangid: around,
    })),
  };
  const tileset = {
    columns: COLUMNS,
    image: "tiles.png",
    imageheight: ROWS * CELL,
    imagewidth: COLUMNS * CELL,
    margin: 0,
    name: "tiles",
    spacing: 0,
    tilecount: COLUMNS * ROWS,
    tileheight: CELL,
    tiles: [...classed, water].sort((a, b) => a.id - b.id),
    tilewidth: CELL,
    type: "tileset",
    version: "1.10",
    wangsets: [terrain],
  };
  return `${JSON.stringify(tileset, null, 2)}\n`;
}
