import { type Area, type Cell, cellsIn, placeIn } from "../area.js";
import { type Stamp, type Tile, tilesOf } from "../sheets/tile.js";
import type { WorkingMap } from "../working-map.js";
import { BELOW, piecesOf } from "./pieces.js";
import { autotile } from "./terrain.js";

export const ALL_LAYERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** With `wrap`, it may hang over the map's edge. */
export interface Selection extends Area {
  readonly layers: readonly number[];
  readonly wrap: boolean;
  /** Which of its cells it takes on a layer, if not all. */
  readonly takes?: (x: number, y: number, z: number) => boolean;
}

export function holdsPassage(working: WorkingMap, selection: Selection, cell: Cell): boolean {
  const [place, z = -1] = [placeIn(working.grid, selection, cell), working.passageAt(cell)];
  return (
    place !== undefined && selection.layers.includes(z) && isTaken(selection, place.y * selection.width + place.x, z)
  );
}

/** `at` counts the selection's cells row by row. */
function isTaken({ x, y, width, takes }: Selection, at: number, z: number): boolean {
  return !takes || takes(x + (at % width), y + Math.floor(at / width), z);
}

/** Autotiles the coasts, ponds, trails, rails and fences in and around a selection. */
export function autotileAround(working: WorkingMap, selection: Selection): void {
  const { grid, header } = working;
  const { terrains } = piecesOf(header.elements);
  const cells = cellsIn(grid, selection, selection.wrap);
  for (const z of selection.layers) {
    const hasTerrain = header.elements.some((element, index) => element.z === z && terrains[BELOW + index] !== -1);
    if (z > 0 && hasTerrain) autotile(working, z, cells);
  }
}

/** The elements of the selection, on each of its layers that has any. */
export function readSelection({ grid }: WorkingMap, selection: Selection): { z: number; cells: Int16Array }[] {
  const places = cellsIn(grid, selection, selection.wrap);
  return selection.layers.flatMap((z) => {
    if (!grid.used[z]) return [];
    const cells = new Int16Array(places.length);
    for (let at = 0; at < places.length; at++)
      cells[at] = isTaken(selection, at, z) ? grid.at(z, places[at] as number) : -1;
    return cells.some((element) => element !== -1) ? { z, cells } : [];
  });
}

export function clear(working: WorkingMap, selection: Selection): void {
  empty(working, selection);
  autotileAround(working, selection);
}

export function empty({ grid }: WorkingMap, selection: Selection): void {
  const cells = cellsIn(grid, selection, selection.wrap);
  for (const z of selection.layers) {
    if (!grid.used[z]) continue;
    for (let at = 0; at < cells.length; at++) if (isTaken(selection, at, z)) grid.set(z, cells[at] as number, -1);
  }
}

export function copy(working: WorkingMap, selection: Selection): Stamp {
  const sheet = tilesOf(working.map, working.header.pictures);
  const tiles: Tile[] = [];
  const slots: number[] = [];
  const planes = readSelection(working, selection);
  for (const { cells } of planes) {
    for (let at = 0; at < cells.length; at++) {
      const element = cells[at] as number;
      if (element < 0) continue;
      slots[element] ??= tiles.push(sheet[element] as Tile) - 1;
      cells[at] = slots[element];
    }
  }
  const passages = (working.header.meta.passages ?? [])
    .filter((passage) => holdsPassage(working, selection, passage))
    .map((passage) => {
      const inside = passage.to.map === undefined ? placeIn(working.grid, selection, passage.to) : undefined;
      return {
        ...passage,
        ...placeIn(working.grid, selection, passage),
        ...(inside ? { to: inside } : { outside: true }),
      };
    });
  return { width: selection.width, height: selection.height, tiles, planes, passages };
}
