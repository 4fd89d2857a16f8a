import {
  NEIGHBOURS,
  PIER_ENDS,
  pickPiece,
  piecesFor,
  pierEnd,
  TERRAINS,
  type TerrainName,
  THEMES,
} from "@gridcade/game-egg-hunter/maps";
import { cellAt } from "@gridcade/grid-collision";
import { indexOf } from "../area.js";
import type { Grid } from "../grid.js";
import type { WorkingMap } from "../working-map.js";
import { BELOW, piecesOf, placeholderFor } from "./pieces.js";
import { regionAt } from "./region.js";

export const GROUND = 1;
/** Ponds, trails, litter and a pier's last plank. */
const COVER = 2;
const [SEA, PIER, TRAIL] = [TERRAINS.indexOf("sea"), TERRAINS.indexOf("pier"), TERRAINS.indexOf("trail")];
const IS_LAND = TERRAINS.map((terrain) => terrain in THEMES);
/** By terrain, then by mask. */
const FITTING = TERRAINS.map((terrain) => Array.from({ length: 256 }, (_, mask) => piecesFor(terrain, mask)));
const BY_X = Int8Array.from(NEIGHBOURS, ([byX]) => byX);
const BY_Y = Int8Array.from(NEIGHBOURS, ([, byY]) => byY);

function zOf(working: WorkingMap, terrain: TerrainName): number {
  return working.kit.tiles.get(piecesFor(terrain, 0)[0] as string)?.z ?? GROUND;
}

/** A pond or a trail fills no further than the ground that it starts on. */
export function terrainRegion(working: WorkingMap, terrain: TerrainName, cell: number, wrap: boolean): Int32Array {
  const z = zOf(working, terrain);
  return regionAt(working, cell, z <= GROUND ? [GROUND] : working.grid.at(z, cell) === -1 ? [z, GROUND] : [z], wrap);
}

/** Land blocks a pier and a pier blocks a trail, so a line between two islands makes a bridge. */
function isBlockedBy(terrain: number, ground: number, terrains: Int8Array): boolean {
  if (terrain === PIER) return ground >= 0 && terrains[BELOW + ground] !== PIER;
  return terrain === TRAIL && terrains[BELOW + ground] === PIER;
}

/** Whether the ground of a cell keeps a terrain off it. */
export function isTerrainBlocked({ grid, header }: WorkingMap, name: TerrainName, cell: number): boolean {
  return isBlockedBy(TERRAINS.indexOf(name), grid.at(GROUND, cell), piecesOf(header.elements).terrains);
}

export function layTerrain(working: WorkingMap, name: TerrainName, cells: Int32Array): void {
  const { grid } = working;
  const [terrain, z] = [TERRAINS.indexOf(name), zOf(working, name)];
  const { terrains } = piecesOf(working.header.elements);
  const ground = grid.layers[GROUND] as Int16Array;
  const layer = grid.layers[z] as Int16Array;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at] as number;
    const here = layer[cell] as number;
    if (!isBlockedBy(terrain, ground[cell] as number, terrains) && terrains[BELOW + here] !== terrain)
      grid.set(z, cell, placeholderFor(terrain));
  }
  autotile(working, z, cells);
  if (terrain === SEA) removeGround(working, cells);
}

/** Any land erases any other, and takes its ponds and trails with it. */
export function eraseTerrain(working: WorkingMap, name: TerrainName, cells: Int32Array): void {
  const [terrain, z] = [TERRAINS.indexOf(name), zOf(working, name)];
  const { terrains } = piecesOf(working.header.elements);
  const own = cells.filter((cell) => {
    const here = terrains[BELOW + working.grid.at(z, cell)] as number;
    return here === terrain || (IS_LAND[terrain] && IS_LAND[here]);
  });
  if (IS_LAND[terrain]) removeGround(working, own);
  else empty(working, z, own);
}

function removeGround(working: WorkingMap, cells: Int32Array): void {
  empty(working, COVER, cells);
  empty(working, GROUND, cells);
}

function empty(working: WorkingMap, z: number, cells: Int32Array): void {
  const layer = working.grid.layers[z] as Int16Array;
  const filled = new Int32Array(cells.length);
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at] as number;
    if (layer[cell] === -1) continue;
    working.grid.set(z, cell, -1);
    filled[count++] = cell;
  }
  autotile(working, z, filled.subarray(0, count));
}

function isPierEnd(name: string | undefined): boolean {
  return PIER_ENDS.some((end) => end === name);
}

/** The game's world wraps around, so terrain joins across the edges whatever the view. */
function beside(grid: Grid, x: number, y: number, way: number): number {
  return indexOf(grid, x + (BY_X[way] as number), y + (BY_Y[way] as number), true);
}

const scratch = new WeakMap<Grid, { listed: Uint8Array; list: Int32Array }>();

/** Each once. The array is reused by the next call. */
function withNeighbours(grid: Grid, cells: Int32Array): Int32Array {
  const size = grid.width * grid.height;
  const { listed, list } = scratch.get(grid) ?? { listed: new Uint8Array(size), list: new Int32Array(size) };
  scratch.set(grid, { listed, list });
  let count = 0;
  const add = (cell: number): void => {
    if (listed[cell]) return;
    listed[cell] = 1;
    list[count++] = cell;
  };
  for (let at = 0; at < cells.length; at++) add(cells[at] as number);
  for (let at = 0; at < cells.length && count < size; at++) {
    const y = ((cells[at] as number) / grid.width) | 0;
    for (let way = 0; way < 8; way++) add(beside(grid, (cells[at] as number) - y * grid.width, y, way));
  }
  for (let at = 0; at < count; at++) listed[list[at] as number] = 0;
  return list.subarray(0, count);
}

/** Picks the terrain pieces that fit, in and around these cells. One that fits already is left, whatever its variant. */
export function autotile(working: WorkingMap, z: number, cells: Int32Array): void {
  const { grid } = working;
  const layer = grid.layers[z] as Int16Array;
  const committed = grid.committed[z] as Int16Array;
  const cover = grid.layers[COVER] as Int16Array;
  let { terrains, names } = piecesOf(working.header.elements);
  const elements = new Map<string, number>();
  const planks: number[] = [];

  const leadsHere = (cell: number, way: number): boolean =>
    names[grid.at(GROUND, cell)] === (way % 2 === 0 ? "pier-v" : "pier-h");

  function maskOf(terrain: number, x: number, y: number): number {
    const land = IS_LAND[terrain];
    let mask = 0;
    for (let way = 0; way < 8; way++) {
      const other = layer[beside(grid, x, y, way)] as number;
      // Land joins any ground but a pier, that of other sheets too.
      const joins = land ? other !== -1 && terrains[BELOW + other] !== PIER : terrains[BELOW + other] === terrain;
      if (joins || (terrain === TRAIL && way < 4 && leadsHere(beside(grid, x, y, way), way))) mask |= 1 << way;
    }
    return mask;
  }

  /** A pier leads towards other piers, and failing that towards land. */
  function piersFor(x: number, y: number): string[] {
    const pull = (way: number): number => {
      const other = layer[beside(grid, x, y, way)] as number;
      return other === -1 ? 0 : terrains[BELOW + other] === PIER ? 3 : 1;
    };
    const across = pull(1) + pull(3) - pull(0) - pull(2);
    return across === 0 ? piecesFor("pier", 0) : [across > 0 ? "pier-h" : "pier-v"];
  }

  const around = withNeighbours(grid, cells);
  for (let at = 0; at < around.length; at++) {
    const cell = around[at] as number;
    const here = layer[cell] as number;
    const terrain = terrains[BELOW + here] as number;
    const covered = z === GROUND ? (cover[cell] as number) : -1;
    if (covered >= 0 && isPierEnd(names[covered])) planks.push(cell);
    const was = terrains[BELOW + (committed[cell] as number)];
    if (z === COVER && here === -1 && was === TRAIL) planks.push(cell);
    if (terrain < 0 && was !== PIER) continue;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    if ((terrain === PIER || was === PIER) && z === GROUND)
      for (let way = 0; way < 4; way++) planks.push(beside(grid, x, y, way));
    if (terrain < 0) continue;
    const fitting =
      terrain === PIER ? piersFor(x, y) : (FITTING[terrain]?.[terrain === SEA ? 0 : maskOf(terrain, x, y)] as string[]);
    if (here >= 0 && fitting.includes(names[here] as string)) continue;
    const piece =
      terrain === PIER ? (fitting[0] as string) : pickPiece(TERRAINS[terrain] as TerrainName, fitting, x, y);
    let element = elements.get(piece);
    if (element === undefined) {
      element = working.adoptNamed(piece);
      elements.set(piece, element);
      ({ terrains, names } = piecesOf(working.header.elements));
    }
    grid.set(z, cell, element);
  }
  if (planks.length > 0) updatePierEnds(working, planks);
}

/** A pier's last plank lies on bare land, and goes when its pier does. A trail there runs on to the pier instead. */
function updatePierEnds(working: WorkingMap, cells: readonly number[]): void {
  const { grid } = working;
  const trails: number[] = [];
  for (const cell of cells) {
    const { terrains, names } = piecesOf(working.header.elements);
    const [ground, cover] = [grid.at(GROUND, cell), grid.at(COVER, cell)];
    if (terrains[BELOW + cover] === TRAIL) trails.push(cell);
    if (cover !== -1 && !isPierEnd(names[cover])) continue;
    const { x, y } = cellAt(grid, cell);
    const isLand = ground !== -1 && terrains[BELOW + ground] !== PIER;
    const plank = isLand && pierEnd((byX, byY) => names[grid.at(GROUND, indexOf(grid, x + byX, y + byY, true))]);
    grid.set(COVER, cell, plank ? working.adoptNamed(plank) : -1);
  }
  if (trails.length > 0) autotile(working, COVER, Int32Array.from(trails));
}
