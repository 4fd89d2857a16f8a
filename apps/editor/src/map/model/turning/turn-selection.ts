import { clamp } from "../../../clamp.js";
import { type Cell, indexOf, onMap, within } from "../area.js";
import { carrier } from "../edits/carrier.js";
import { autotileAround, empty, readSelection, type Selection } from "../edits/selection.js";
import { FIRST_OBJECT_LAYER } from "../edits/smart-select.js";
import type { Patch } from "../grid.js";
import { Refusal } from "../refusal.js";
import type { Tile } from "../sheets/tile.js";
import type { MapHeader, WorkingMap } from "../working-map.js";
import type { TileSource } from "./counterparts.js";
import { followedBy, isUnturned, type Orientation, type Turn } from "./orientation.js";
import { elementsOf } from "./turn-map.js";
import { turnCells } from "./turn-stamp.js";

/** One or more turns in a row. Each starts again from before the first, so that none loses what another had covered. */
export interface Turning {
  readonly first: Selection;
  readonly header: MapHeader;
  readonly orientation: Orientation;
  readonly patch?: Patch;
  readonly selection: Selection;
  readonly unturned: readonly Tile[];
}

/** About its middle, and pushed back onto the map if need be. `source.tiles` is the map's own sheet. */
export function turnSelection(
  working: WorkingMap,
  selection: Selection,
  turn: Turn,
  source: TileSource,
  previous?: Turning,
): Turning {
  const { grid } = working;
  const { first, header } = previous ?? { first: selection, header: working.header };
  const orientation = followedBy(previous?.orientation, turn);
  if (previous) working.takeBack(previous.patch, header);
  if (isUnturned(orientation)) return { first, header, orientation, selection: first, unturned: [] };

  const { width, height, wrap } = first;
  const planes = readSelection(working, first);
  const turned = turnCells({ width, height, tiles: source.tiles, planes }, orientation, source);
  const { stamp, headroom } = turned;
  const rows = stamp.height - headroom.after;
  if (stamp.width > grid.width || rows > grid.height)
    throw new Refusal("no-room", `${stamp.width} x ${rows} on a map of ${grid.width} x ${grid.height}`);
  const centred = (start: number, old: number, side: number, most: number): number => {
    const at = start + Math.trunc((old - side) / 2);
    return wrap ? at : clamp(at, 0, most - side);
  };
  const left = centred(first.x, width, stamp.width, grid.width);
  const top = centred(first.y + headroom.before, height - headroom.before, rows, grid.height) - headroom.after;

  const carry = carrier(working, first);
  const elements = elementsOf(working, stamp, source.tiles);
  const arrived = new Set<number>();
  empty(working, first);
  for (const { z = 0, cells } of stamp.planes) {
    for (let at = 0; at < cells.length; at++) {
      const element = elements[cells[at] as number];
      if (element === undefined) continue;
      // The game's world wraps around, so a tree on the first row has its top on the last.
      const cell = indexOf(grid, left + (at % stamp.width), top + Math.floor(at / stamp.width), true);
      grid.set(z, cell, element);
      if (working.element(element).type === "passage") arrived.add(cell);
    }
  }
  const area = { x: left, y: top, width: stamp.width, height: stamp.height };
  const placed = (place: Cell): Cell | undefined => {
    const { x, y } = turned.forth(place);
    return onMap(grid, left + x, top + y, true);
  };
  carry({ area, placed, cameFrom: turned.back, arrived });

  const takes = (x: number, y: number, z: number): boolean =>
    z < FIRST_OBJECT_LAYER
      ? y >= top + headroom.after
      : (stamp.planes.find((plane) => plane.z === z)?.cells[(y - top) * stamp.width + x - left] ?? -1) >= 0;
  const after: Selection = { ...first, ...within(grid, area, wrap), takes };
  autotileAround(working, first);
  autotileAround(working, after);
  return { first, header, orientation, patch: working.seal(), selection: after, unturned: turned.unturned };
}
