import { MAX_SIDE } from "@gridcade/eggmap/internal";
import { TERRAINS } from "@gridcade/game-egg-hunter/maps";
import { shifting } from "../../../passages/moves.js";
import { type Area, type Cell, indexOf, lastOf, outline, overlap, type Size } from "../area.js";
import { Refusal } from "../refusal.js";
import type { WorkingMap } from "../working-map.js";
import { BELOW, piecesOf } from "./pieces.js";
import { autotile, layTerrain } from "./terrain.js";

/** The point that stays put: 0 is the left or the top, 0.5 the middle, and 1 the right or the bottom. */
export interface Anchor {
  readonly x: number;
  readonly y: number;
}

export function checkSize({ width, height }: Size, least = 1): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= least && side <= MAX_SIDE)) return;
  throw new Refusal("bad-size", `columns and rows are from ${least} to ${MAX_SIDE}, not ${width} x ${height}`);
}

export function offsetOf(from: Size, to: Size, anchor: Anchor): Cell {
  checkSize(to);
  // Towards zero, so that growing and shrinking back are each other's undoing; `|| 0` is for -0.
  const part = (growth: number, share: number): number => Math.trunc(growth * share) || 0;
  return { x: part(to.width - from.width, anchor.x), y: part(to.height - from.height, anchor.y) };
}

function cellsOutside({ width, height }: Size, area: Area): Int32Array {
  const cells = new Int32Array(width * height);
  let count = 0;
  for (let y = 0; y < height; y++) {
    const crosses = y >= area.y && y < area.y + area.height;
    for (let x = 0; x < width; x++)
      if (!crosses || x < area.x || x >= area.x + area.width) cells[count++] = y * width + x;
  }
  return cells.subarray(0, count);
}

function commonest(layer: Int16Array, elementCount: number): number {
  const counts = new Int32Array(elementCount + 1);
  for (let cell = 0; cell < layer.length; cell++) (counts[(layer[cell] as number) + 1] as number)++;
  return counts.indexOf(counts.reduce((most, count) => Math.max(most, count))) - 1;
}

export function resize(working: WorkingMap, { width, height }: Size, offset: Cell): void {
  const old = working.grid;
  if (width === old.width && height === old.height) return;
  const backdrop = commonest(old.layers[0] as Int16Array, working.header.elements.length);
  const cropped = cellsOutside(old, { x: -offset.x, y: -offset.y, width, height });
  for (const z of old.layers.keys()) if (old.used[z]) for (const cell of cropped) old.set(z, cell, -1);
  working.reframe({ width, height }, offset);
  working.addMove(shifting({ width: old.width, height: old.height }, { width, height }, offset));

  const { grid } = working;
  const kept = overlap({ ...offset, width: old.width, height: old.height }, { x: 0, y: 0, width, height });
  if (!kept) return;
  const added = cellsOutside(grid, kept);
  const isSea = TERRAINS[piecesOf(working.header.elements).terrains[BELOW + backdrop] as number] === "sea";
  if (isSea) layTerrain(working, "sea", added);
  else for (const cell of added) grid.set(0, cell, backdrop);

  const edge = outline(kept, lastOf(kept));
  const cells = Int32Array.from(edge, ({ x, y }) => indexOf(grid, x, y));
  for (const z of grid.layers.keys()) if (grid.used[z]) autotile(working, z, cells);
}
