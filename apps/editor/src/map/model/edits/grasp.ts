import { type Area, between, type Cell, cellsIn, indexOf, lastOf, outline, within } from "../area.js";
import type { Draft } from "../draft.js";
import { type Part, partsAt } from "./blocks.js";
import { BELOW, piecesOf } from "./pieces.js";
import type { Selection } from "./selection.js";
import { GROUND } from "./terrain.js";

/** Things stand from this Z-index up. Below are the ground, its ponds and its trails. */
export const THINGS_FROM = 3;

export interface Reach {
  /** The layers that tools may touch. */
  readonly layers: readonly number[];
  readonly wrap: boolean;
}

/** The backdrop stays where it is, unless it alone is open. */
export function layersFor(open: readonly number[], withGround: boolean): readonly number[] {
  if (!withGround) return open.filter((z) => z >= THINGS_FROM);
  return open.length > 1 ? open.filter((z) => z > 0) : open;
}

/** A box that holds things and lies on one ground is after the things. Any other takes the ground too. */
export function graspBox(draft: Draft, box: Area, { layers, wrap }: Reach): Selection | undefined {
  const { grid } = draft;
  const area = within(grid, box, wrap);
  if (!area) return undefined;
  const cells = cellsIn(grid, area, wrap);
  const things = layersFor(layers, false).filter((z) => grid.used[z]);
  const { terrains } = piecesOf(draft.facts.elements);
  const groundOf = (cell: number): number | undefined =>
    grid.at(GROUND, cell) === -1 ? undefined : terrains[BELOW + grid.at(GROUND, cell)];
  const first = groundOf(cells[0] as number);
  const thingsOnly =
    cells.every((cell) => groundOf(cell) === first) &&
    things.some((z) => cells.some((cell) => grid.at(z, cell) !== -1));
  const rim = outline(area, lastOf(area));
  const parts = rim.flatMap((cell) => things.flatMap((z) => partsAt(draft, { ...cell, z }, things)));
  return around(draft, area, parts, { layers: layersFor(layers, !thingsOnly), wrap });
}

/** The topmost thing in a cell, whole and alone. Rails and fences are terrain, and no things. */
export function graspThing(draft: Draft, cell: Cell, { layers, wrap }: Reach): Selection | undefined {
  const { grid } = draft;
  const things = layersFor(layers, false);
  const index = indexOf(grid, cell.x, cell.y, wrap);
  const z = grid.topmost(index, things);
  if (z === undefined || piecesOf(draft.facts.elements).terrains[BELOW + grid.at(z, index)] !== -1) return undefined;
  const part = { ...cell, z };
  return around(draft, undefined, [part, ...partsAt(draft, part, things)], { layers: things, wrap });
}

/** Grows to hold the parts, but takes no other thing outside the box: in a wood, there would be no end to it. */
function around({ grid }: Draft, box: Area | undefined, parts: readonly Part[], reach: Reach): Selection | undefined {
  const corners = box ? [box, lastOf(box), ...parts] : parts;
  const corner = (most: (...values: number[]) => number): Cell =>
    corners.reduce((a, b) => ({ x: most(a.x, b.x), y: most(a.y, b.y) }));
  const area = within(grid, between(corner(Math.min), corner(Math.max)), reach.wrap);
  if (!area) return undefined;
  if (area.width === box?.width && area.height === box.height) return { ...box, ...reach };
  const held = new Set(parts.map(({ x, y, z }) => `${x} ${y} ${z}`));
  const inBox = (x: number, y: number): boolean =>
    box !== undefined && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  return { ...area, ...reach, takes: (x, y, z) => z < THINGS_FROM || inBox(x, y) || held.has(`${x} ${y} ${z}`) };
}
