import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateDungeon } from "@gridcade/dungeon-gen";
import { type Cell, cellAt, findRegions } from "@gridcade/grid-collision";
import { createRandom, nextInt } from "@gridcade/random";
import { corpusFolder } from "../../../scripts/testing/samples.js";

export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly blocked: Uint8Array;
  readonly costs?: Uint8Array;
  readonly wrap?: boolean;
}

export interface Query {
  readonly from: Cell;
  readonly to: Cell;
  /** The published cost with diagonal steps, where there is one. */
  readonly optimum?: number;
}

export interface GridMap extends Ground {
  readonly name: string;
  readonly queries: readonly Query[];
}

const QUERIES = 100;

/** The Moving AI maps, smallest first; without the corpus, generated maps of the same kinds. */
export function gridMaps(): GridMap[] {
  const folder = corpusFolder("movingai");
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".map")) : [];
  const maps = files.length > 0 ? files.sort().map((file) => readMovingAi(folder, file)) : generatedMaps();
  return maps.sort((a, b) => a.blocked.length - b.blocked.length);
}

/** Some of a list, taken at even intervals. */
export function evenly<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / count)] as Item);
}

function readMovingAi(folder: string, file: string): GridMap {
  const linesOf = (name: string): string[] => readFileSync(join(folder, name), "utf8").trim().split(/\r?\n/);
  const rows = linesOf(file).slice(4);
  // Scenarios come shortest first, so even intervals take every length.
  const queries = evenly(linesOf(`${file}.scen`).slice(1), QUERIES).map((line) => {
    const [x = 0, y = 0, toX = 0, toY = 0, optimum] = line.trim().split(/\s+/).slice(-5).map(Number);
    return { from: { x, y }, to: { x: toX, y: toY }, optimum };
  });
  const blocked = Uint8Array.from(rows.join(""), (sign) => Number(!".GS".includes(sign)));
  return { name: file.slice(0, -4), width: blocked.length / rows.length, height: rows.length, blocked, queries };
}

function generatedMaps(): GridMap[] {
  const grounds = {
    arena: drawn(49, (x, y) => x % 16 > 12 && y % 16 > 12),
    den: generateDungeon({ seed: 1, width: 65, height: 81, style: "caves" }),
    rooms: rooms(512),
    maze: maze(512),
    random: scattered(512, 20),
  };
  return Object.entries(grounds).map(([kind, { width, height, blocked }]) => {
    const ground = { width, height, blocked: Uint8Array.from(blocked) };
    const ends = joinedCells(ground, 2 * QUERIES);
    const queries = ends.slice(QUERIES).map((to, at) => ({ from: ends[at] as Cell, to }));
    return { ...ground, name: `generated ${kind}`, queries };
  });
}

/** Cells drawn at random from the largest region. */
export function joinedCells(ground: Ground, count: number): Cell[] {
  const { labels, sizes } = findRegions(ground);
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)));
  const random = createRandom(1);
  const cells: Cell[] = [];
  while (cells.length < count) {
    const cell = nextInt(random, 0, labels.length - 1);
    if (labels[cell] === largest) cells.push(cellAt(ground, cell));
  }
  return cells;
}

function drawn(side: number, isClosed: (x: number, y: number) => boolean): Ground {
  const blocked = new Uint8Array(side * side).map((_, cell) => Number(isClosed(cell % side, Math.floor(cell / side))));
  return { width: side, height: side, blocked };
}

export function scattered(side: number, percent: number): Ground {
  const random = createRandom(1);
  return drawn(side, () => nextInt(random, 0, 99) < percent);
}

/** Rooms of 15 x 15, with a door in four walls out of five. */
export function rooms(side: number): Ground {
  const random = createRandom(1);
  const ground = drawn(side, (x, y) => x % 16 === 0 || y % 16 === 0);
  for (let y = 0; y + 16 <= side; y += 16) {
    for (let x = 0; x + 16 <= side; x += 16) {
      if (x > 0 && nextInt(random, 0, 4) > 0) ground.blocked[(y + nextInt(random, 1, 15)) * side + x] = 0;
      if (y > 0 && nextInt(random, 0, 4) > 0) ground.blocked[y * side + x + nextInt(random, 1, 15)] = 0;
    }
  }
  return ground;
}

/** A maze with no loop, whose corridors are 8 wide. */
function maze(side: number): Ground {
  const thinAt = (at: number): number => 2 * Math.floor(at / 9) + Math.sign(at % 9);
  const thinSide = 2 * Math.ceil(side / 9) + 1;
  const thin = generateDungeon({ seed: 1, width: thinSide, height: thinSide, style: "maze", loops: 0 });
  return drawn(side, (x, y) => thin.blocked[thinAt(y) * thinSide + thinAt(x)] !== 0);
}

/** The callback that rot.js takes, for walking and for light alike. */
export function isOpenIn({ width, height, blocked }: Ground): (x: number, y: number) => boolean {
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && blocked[y * width + x] === 0;
}
