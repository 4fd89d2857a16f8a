import type { Passage } from "@gridcade/eggmap";
import { type Area, type Cell, cellsIn, indexOf, modulo, onMap, within } from "../area.js";
import { type Stamp, type Tile, tilesOf } from "../sheets/tile.js";
import type { WorkingMap } from "../working-map.js";
import { BELOW, piecesOf } from "./pieces.js";
import { autotile, GROUND } from "./terrain.js";

export const ALL_LAYERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** With `wrap`, it may hang over the map's edge. */
export interface Selection extends Area {
  readonly layers: readonly number[];
  readonly wrap: boolean;
  /** Which of its cells it takes on a layer, if not all. */
  readonly takes?: (x: number, y: number, z: number) => boolean;
}

/** From the selection's top left, if the cell is in it. */
function placeIn({ grid }: WorkingMap, selection: Selection, cell: Cell): Cell | undefined {
  if (indexOf(grid, cell.x, cell.y) < 0) return undefined;
  const [x, y] = [modulo(cell.x - selection.x, grid.width), modulo(cell.y - selection.y, grid.height)];
  return x < selection.width && y < selection.height ? { x, y } : undefined;
}

function holdsPassage(working: WorkingMap, selection: Selection, cell: Cell): boolean {
  const [place, z = -1] = [placeIn(working, selection, cell), working.passageAt(cell)];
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
function readSelection({ grid }: WorkingMap, selection: Selection): { z: number; cells: Int16Array }[] {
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

function empty({ grid }: WorkingMap, selection: Selection): void {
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
      const inside = passage.to.map === undefined ? placeIn(working, selection, passage.to) : undefined;
      return { ...passage, ...placeIn(working, selection, passage), ...(inside ? { to: inside } : { outside: true }) };
    });
  return { width: selection.width, height: selection.height, tiles, planes, passages };
}

/** Returns a function that shows the selection at a distance from where it began. What leaves the map is lost. */
export function move(working: WorkingMap, selection: Selection): (byX: number, byY: number) => Selection | undefined {
  const { grid } = working;
  const { width, height, wrap } = selection;
  const planes = readSelection(working, selection);
  // A target is a place: it follows the ground there, or the passage that stands on it.
  const follows = (to: Passage["to"]): boolean =>
    to.map === undefined &&
    (holdsPassage(working, selection, to) ||
      (selection.layers.includes(GROUND) && placeIn(working, selection, to) !== undefined));
  const passages = (working.header.meta.passages ?? []).map((passage) => ({
    passage,
    moves: holdsPassage(working, selection, passage),
    followed: follows(passage.to),
  }));

  return (byX, byY) => {
    working.rewind();
    if (byX === 0 && byY === 0) return selection;
    empty(working, selection);
    const arrived = new Set<number>();
    for (const { z, cells } of planes) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const element = cells[y * width + x] as number;
          const cell = element < 0 ? -1 : indexOf(grid, selection.x + byX + x, selection.y + byY + y, wrap);
          if (cell < 0) continue;
          grid.set(z, cell, element);
          if (working.element(element).type === "passage") arrived.add(cell);
        }
      }
    }
    const shifted = <Place extends Cell>(place: Place): Place | undefined => {
      const cell = onMap(grid, place.x + byX, place.y + byY, wrap);
      return cell && { ...place, ...cell };
    };
    working.setPassages(
      passages.flatMap(({ passage, moves, followed }) => {
        const replaced = !moves && arrived.has(indexOf(grid, passage.x, passage.y));
        const [from, to] = [moves ? shifted(passage) : passage, followed ? shifted(passage.to) : passage.to];
        return from && to && !replaced ? { ...from, to } : [];
      }),
    );
    const area = within(grid, { x: selection.x + byX, y: selection.y + byY, width, height }, wrap);
    const { takes } = selection;
    const moved: Selection | undefined = area && {
      ...selection,
      ...area,
      takes: takes && ((x, y, z) => takes(x - byX, y - byY, z)),
    };
    autotileAround(working, selection);
    if (moved) autotileAround(working, moved);
    return moved;
  };
}
