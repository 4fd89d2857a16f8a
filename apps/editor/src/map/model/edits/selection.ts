import type { Passage } from "@gridcade/eggmap";
import { type Area, type Cell, cellsIn, indexOf, modulo, onMap, within } from "../area.js";
import type { Draft } from "../draft.js";
import { type Stamp, type Tile, tilesOf } from "../sheets/tile.js";
import { BELOW, piecesOf } from "./pieces.js";
import { GROUND, mend } from "./terrain.js";

export const ALL_LAYERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** With `wrap`, it may hang over the map's edge. */
export interface Selection extends Area {
  readonly layers: readonly number[];
  readonly wrap: boolean;
  /** Which of its cells it takes on a layer, if not all. */
  readonly takes?: (x: number, y: number, z: number) => boolean;
}

/** From the selection's top left, if the cell is in it. */
function placeIn({ grid }: Draft, selection: Selection, cell: Cell): Cell | undefined {
  if (indexOf(grid, cell.x, cell.y) < 0) return undefined;
  const [x, y] = [modulo(cell.x - selection.x, grid.width), modulo(cell.y - selection.y, grid.height)];
  return x < selection.width && y < selection.height ? { x, y } : undefined;
}

function holdsPassage(draft: Draft, selection: Selection, cell: Cell): boolean {
  const [place, z = -1] = [placeIn(draft, selection, cell), draft.passageAt(cell)];
  return (
    place !== undefined && selection.layers.includes(z) && isTaken(selection, place.y * selection.width + place.x, z)
  );
}

/** `at` counts the selection's cells row by row. */
function isTaken({ x, y, width, takes }: Selection, at: number, z: number): boolean {
  return !takes || takes(x + (at % width), y + Math.floor(at / width), z);
}

/** Closes up the coasts, ponds, trails, rails and fences in and around a selection. */
export function mendAround(draft: Draft, selection: Selection): void {
  const { grid, facts } = draft;
  const { terrains } = piecesOf(facts.elements);
  const cells = cellsIn(grid, selection, selection.wrap);
  for (const z of selection.layers) {
    const hasTerrain = facts.elements.some((element, index) => element.z === z && terrains[BELOW + index] !== -1);
    if (z > 0 && hasTerrain) mend(draft, z, cells);
  }
}

/** The elements of the selection, on each of its layers that has any. */
function lift({ grid }: Draft, selection: Selection): { z: number; cells: Int16Array }[] {
  const places = cellsIn(grid, selection, selection.wrap);
  return selection.layers.flatMap((z) => {
    if (!grid.used[z]) return [];
    const cells = new Int16Array(places.length);
    for (let at = 0; at < places.length; at++)
      cells[at] = isTaken(selection, at, z) ? grid.at(z, places[at] as number) : -1;
    return cells.some((element) => element !== -1) ? { z, cells } : [];
  });
}

export function clear(draft: Draft, selection: Selection): void {
  empty(draft, selection);
  mendAround(draft, selection);
}

function empty({ grid }: Draft, selection: Selection): void {
  const cells = cellsIn(grid, selection, selection.wrap);
  for (const z of selection.layers) {
    if (!grid.used[z]) continue;
    for (let at = 0; at < cells.length; at++) if (isTaken(selection, at, z)) grid.set(z, cells[at] as number, -1);
  }
}

export function copy(draft: Draft, selection: Selection): Stamp {
  const sheet = tilesOf(draft.map, draft.facts.pictures);
  const tiles: Tile[] = [];
  const slots: number[] = [];
  const planes = lift(draft, selection);
  for (const { cells } of planes) {
    for (let at = 0; at < cells.length; at++) {
      const element = cells[at] as number;
      if (element < 0) continue;
      slots[element] ??= tiles.push(sheet[element] as Tile) - 1;
      cells[at] = slots[element];
    }
  }
  const passages = (draft.facts.meta.passages ?? [])
    .filter((passage) => holdsPassage(draft, selection, passage))
    .map((passage) => {
      const inside = passage.to.map === undefined ? placeIn(draft, selection, passage.to) : undefined;
      return { ...passage, ...placeIn(draft, selection, passage), ...(inside ? { to: inside } : { outside: true }) };
    });
  return { width: selection.width, height: selection.height, tiles, planes, passages };
}

/** Gives the way to show the selection at a distance from where it began. What leaves the map is lost. */
export function move(draft: Draft, selection: Selection): (byX: number, byY: number) => Selection | undefined {
  const { grid } = draft;
  const { width, height, wrap } = selection;
  const planes = lift(draft, selection);
  // A target is a place: it follows the ground there, or the passage that stands on it.
  const follows = (to: Passage["to"]): boolean =>
    to.map === undefined &&
    (holdsPassage(draft, selection, to) ||
      (selection.layers.includes(GROUND) && placeIn(draft, selection, to) !== undefined));
  const passages = (draft.facts.meta.passages ?? []).map((passage) => ({
    passage,
    moves: holdsPassage(draft, selection, passage),
    followed: follows(passage.to),
  }));

  return (byX, byY) => {
    draft.rewind();
    if (byX === 0 && byY === 0) return selection;
    empty(draft, selection);
    const arrived = new Set<number>();
    for (const { z, cells } of planes) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const element = cells[y * width + x] as number;
          const cell = element < 0 ? -1 : indexOf(grid, selection.x + byX + x, selection.y + byY + y, wrap);
          if (cell < 0) continue;
          grid.set(z, cell, element);
          if (draft.element(element).type === "passage") arrived.add(cell);
        }
      }
    }
    const shifted = <Place extends Cell>(place: Place): Place | undefined => {
      const cell = onMap(grid, place.x + byX, place.y + byY, wrap);
      return cell && { ...place, ...cell };
    };
    draft.setPassages(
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
    mendAround(draft, selection);
    if (moved) mendAround(draft, moved);
    return moved;
  };
}
