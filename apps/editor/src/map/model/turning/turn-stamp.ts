import type { Cell } from "../area.js";
import type { Stamp, Tile } from "../sheets/tile.js";
import { counterpartOf, type TileSource } from "./counterparts.js";
import {
  followedBy,
  inverseOf,
  isUnturned,
  type Orientation,
  swapsSides,
  type Turn,
  turnCell,
  turnRows,
  turnSize,
} from "./orientation.js";
import { type Canvas, liftBlocks, standBlocks } from "./upright.js";

export interface Turned {
  readonly stamp: Stamp;
  /** The tiles that had no counterpart, and look as they did. */
  readonly unturned: readonly Tile[];
}

interface TurnedCells extends Turned {
  /** The rows at the top, 0 or 1, that hold only the tops of trees and buildings. The rest is what turned. */
  readonly headroom: { readonly before: number; readonly after: number };
  forth(cell: Cell): Cell;
  back(cell: Cell): Cell;
}

/** The result's `tiles` are the counterparts of the stamp's, in their order. With `wrap`, it is a whole map. */
export function turnCells(stamp: Stamp, orientation: Orientation, source: TileSource, wrap = false): TurnedCells {
  const { width, height, handle, passages } = stamp;
  const isUsed = new Uint8Array(1 + stamp.tiles.length);
  for (const { cells } of stamp.planes) for (let at = 0; at < cells.length; at++) isUsed[1 + (cells[at] as number)] = 1;
  const counterparts = stamp.tiles.map((tile, at) =>
    isUsed[1 + at] ? counterpartOf(tile, orientation, source) : tile,
  );

  const loose = stamp.planes.map((plane) => ({ ...plane, cells: plane.cells.slice() }));
  const blocks = liftBlocks({ width, height, planes: loose, wrap }, stamp.tiles);
  const isBare = ({ planes, width: side }: Pick<Canvas, "planes" | "width">): boolean =>
    planes.every(({ cells }) => cells.subarray(0, side).every((tile) => tile < 0));
  // A building that is to lie down again needs the room that its roof had.
  const needsRoom = swapsSides(orientation) && blocks.some(({ y, feet }) => y === 1 && feet.length > 1);
  const topsOnly =
    blocks.some(({ y }) => y === 1) && blocks.every(({ y }) => y > 0) && isBare({ planes: loose, width });
  const before = !wrap && !needsRoom && topsOnly ? 1 : 0;

  const frame = { width, height: height - before };
  const size = turnSize(orientation, frame);
  const spare = wrap ? 0 : 1;
  const planes = loose.map((plane) => {
    const cells = new Int16Array(size.width * (size.height + spare)).fill(-1);
    cells.set(turnRows(orientation, frame, plane.cells.subarray(before * width)), spare * size.width);
    return { ...plane, cells };
  });
  const movedDown = (rows: number, cell: Cell): Cell => {
    const { x, y } = turnCell(orientation, frame, { x: cell.x, y: cell.y - before });
    return { x, y: y + rows };
  };
  const canvas = { width: size.width, height: size.height + spare, planes, wrap };
  standBlocks(canvas, blocks, (cell) => movedDown(spare, cell));

  const after = wrap || isBare(canvas) ? 0 : 1;
  const forth = (cell: Cell): Cell => movedDown(after, cell);
  return {
    stamp: {
      ...stamp,
      width: size.width,
      height: size.height + after,
      tiles: stamp.tiles.map((tile, at) => counterparts[at] ?? tile),
      planes: planes.map((plane) => ({ ...plane, cells: plane.cells.subarray((spare - after) * size.width) })),
      handle: handle && forth(handle),
      passages: passages?.map(({ to, ...passage }) => ({
        ...passage,
        ...forth(passage),
        to: to.map === undefined && !passage.outside ? { ...to, ...forth(to) } : to,
      })),
    },
    unturned: stamp.tiles.filter((_, at) => !counterparts[at]),
    headroom: { before, after },
    forth,
    back(cell) {
      const { x, y } = turnCell(inverseOf(orientation), size, { x: cell.x, y: cell.y - after });
      return { x, y: y + before };
    },
  };
}

const origins = new WeakMap<Stamp, { readonly stamp: Stamp; readonly orientation: Orientation }>();

/** A stamp that is turned again starts from the first, so four quarter turns give that very one, buildings and all. */
export function turnStamp(stamp: Stamp, turn: Turn, source: TileSource): Turned {
  const origin = origins.get(stamp);
  const [first, orientation] = [origin?.stamp ?? stamp, followedBy(origin?.orientation, turn)];
  if (isUnturned(orientation)) return { stamp: first, unturned: [] };
  const turned = turnCells(first, orientation, { ...source, tiles: [...first.tiles, ...source.tiles] });
  origins.set(turned.stamp, { stamp: first, orientation });
  return turned;
}
