import { type Area, between, type Cell, cellsIn, indexOf, lastOf, outline, within } from "../area.js";
import type { WorkingMap } from "../working-map.js";
import { type Part, partsAt } from "./blocks.js";
import { BELOW, piecesOf } from "./pieces.js";
import type { Selection } from "./selection.js";
import { GROUND } from "./terrain.js";

/** Objects are on this Z-index and above. Below are the ground, its ponds and its trails. */
export const FIRST_OBJECT_LAYER = 3;

export interface SelectionScope {
  /** The layers that tools may touch. */
  readonly layers: readonly number[];
  readonly wrap: boolean;
}

/** Leaves out the backdrop (Z-index 0), unless it is the only editable layer. */
export function layersFor(open: readonly number[], withGround: boolean): readonly number[] {
  if (!withGround) return open.filter((z) => z >= FIRST_OBJECT_LAYER);
  return open.length > 1 ? open.filter((z) => z > 0) : open;
}

/** Selecting objects on uniform ground leaves the ground behind. Any other box selects the ground too. */
export function selectionOfBox(
  working: WorkingMap,
  box: Area,
  { layers, wrap }: SelectionScope,
): Selection | undefined {
  const { grid } = working;
  const area = within(grid, box, wrap);
  if (!area) return undefined;
  const cells = cellsIn(grid, area, wrap);
  const objectLayers = layersFor(layers, false).filter((z) => grid.used[z]);
  const { terrains } = piecesOf(working.header.elements);
  const groundOf = (cell: number): number | undefined =>
    grid.at(GROUND, cell) === -1 ? undefined : terrains[BELOW + grid.at(GROUND, cell)];
  const first = groundOf(cells[0] as number);
  const objectsOnly =
    cells.every((cell) => groundOf(cell) === first) &&
    objectLayers.some((z) => cells.some((cell) => grid.at(z, cell) !== -1));
  const rim = outline(area, lastOf(area));
  const parts = rim.flatMap((cell) => objectLayers.flatMap((z) => partsAt(working, { ...cell, z }, objectLayers)));
  return grownToHold(working, area, parts, { layers: layersFor(layers, !objectsOnly), wrap });
}

/** The topmost object in a cell, with all its parts. Rails and fences count as terrain. */
export function selectionOfObject(
  working: WorkingMap,
  cell: Cell,
  { layers, wrap }: SelectionScope,
): Selection | undefined {
  const { grid } = working;
  const objectLayers = layersFor(layers, false);
  const index = indexOf(grid, cell.x, cell.y, wrap);
  const z = grid.topmost(index, objectLayers);
  if (z === undefined || piecesOf(working.header.elements).terrains[BELOW + grid.at(z, index)] !== -1) return undefined;
  const part = { ...cell, z };
  return grownToHold(working, undefined, [part, ...partsAt(working, part, objectLayers)], {
    layers: objectLayers,
    wrap,
  });
}

/** Grows the box to hold the parts. Other objects in the added cells are left out, or a wood would be selected whole. */
function grownToHold(
  { grid }: WorkingMap,
  box: Area | undefined,
  parts: readonly Part[],
  scope: SelectionScope,
): Selection | undefined {
  const corners = box ? [box, lastOf(box), ...parts] : parts;
  const corner = (most: (...values: number[]) => number): Cell =>
    corners.reduce((a, b) => ({ x: most(a.x, b.x), y: most(a.y, b.y) }));
  const area = within(grid, between(corner(Math.min), corner(Math.max)), scope.wrap);
  if (!area) return undefined;
  if (area.width === box?.width && area.height === box.height) return { ...box, ...scope };
  const held = new Set(parts.map(({ x, y, z }) => `${x} ${y} ${z}`));
  const inBox = (x: number, y: number): boolean =>
    box !== undefined && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  return { ...area, ...scope, takes: (x, y, z) => z < FIRST_OBJECT_LAYER || inBox(x, y) || held.has(`${x} ${y} ${z}`) };
}
