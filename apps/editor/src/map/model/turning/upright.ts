import { BLOCKS } from "@gridcade/game-egg-hunter/maps";
import { cellAt } from "@gridcade/grid-collision";
import { type Cell, indexOf, type Size } from "../area.js";
import type { Stamp } from "../sheets/tile.js";

export interface Plane {
  readonly z?: number;
  readonly cells: Int16Array;
}

/** Cells on several layers, to be changed in place. */
export interface Canvas extends Size {
  readonly planes: Plane[];
  readonly wrap: boolean;
}

interface Piece {
  readonly plane: number;
  readonly tile: number;
}

/** A tree or a building, by the left end of its foot. Over each piece of its foot is one of its top, unless that was erased. */
export interface Block extends Cell {
  readonly feet: readonly Piece[];
  readonly tops: readonly (Piece | undefined)[];
}

const BY_FOOT = new Map(Object.values(BLOCKS).map(([tops = [], feet = []]) => [feet[0], { tops, feet }]));

/** Takes the kit's trees and buildings off the canvas, as they cannot be turned cell by cell. */
export function liftBlocks(canvas: Canvas, tiles: Stamp["tiles"]): Block[] {
  const { planes, wrap } = canvas;
  const shapes = tiles.map(({ name }) => BY_FOOT.get(name));
  const find = (name: string, x: number, y: number): Piece | undefined => {
    const cell = indexOf(canvas, x, y, wrap);
    const plane = planes.findIndex(({ cells }) => tiles[cells[cell] ?? -1]?.name === name);
    return plane < 0 ? undefined : { plane, tile: planes[plane]?.cells[cell] as number };
  };
  const blocks: Block[] = [];
  for (const { cells } of planes) {
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = cells[cell] as number;
      const shape = tile < 0 ? undefined : shapes[tile];
      if (!shape) continue;
      const { x, y } = cellAt(canvas, cell);
      const feet = shape.feet.flatMap((name, across) => find(name, x + across, y) ?? []);
      if (feet.length < shape.feet.length) continue;
      const tops = shape.tops.map((name, across) => find(name, x + across, y - 1));
      for (const [up, row] of [feet, tops].entries()) {
        for (const [across, piece] of row.entries())
          if (piece) (planes[piece.plane] as Plane).cells[indexOf(canvas, x + across, y - up, wrap)] = -1;
      }
      blocks.push({ x, y, feet, tops });
    }
  }
  return blocks;
}

/**
 * Stands each block upright where its foot has gone, since the foot is what blocks the way. Unless the canvas wraps
 * around, its first row is kept for tops.
 */
export function standBlocks(canvas: Canvas, blocks: readonly Block[], moved: (cell: Cell) => Cell): void {
  const { planes, wrap } = canvas;
  const at = ({ x, y }: Cell): number => indexOf(canvas, x, y, wrap);
  const isFree = (plane: number, cell: Cell): boolean => planes[plane]?.cells[at(cell)] === -1;
  const setFeet = ({ feet }: Block, spots: readonly Cell[], down: boolean): void => {
    for (const [across, { plane, tile }] of feet.entries())
      (planes[plane] as Plane).cells[at(spots[across] as Cell)] = down ? tile : -1;
  };

  const standing = blocks.map((block) => {
    const spots = block.feet.map((_, across) => moved({ x: block.x + across, y: block.y }));
    spots.sort((a, b) => a.x - b.x || b.y - a.y);
    setFeet(block, spots, true);
    return { block, spots };
  });

  // A quarter turn has stood a wide foot on end. It lies down again on free cells: if it can, where its top has gone.
  for (const one of standing) {
    const { block, spots } = one;
    const [first] = spots as [Cell];
    if (spots.every(({ y }) => y === first.y)) continue;
    const lefts = [first.x, first.x - spots.length + 1];
    if (moved({ x: block.x, y: block.y - 1 }).x < first.x) lefts.reverse();
    const rows = lefts.flatMap((left) => spots.map(({ y }) => spots.map((_, across) => ({ x: left + across, y }))));
    setFeet(block, spots, false);
    one.spots =
      rows.find((row) => block.feet.every(({ plane }, across) => isFree(plane, row[across] as Cell))) ?? spots;
    setFeet(block, one.spots, true);
  }

  for (const { block, spots } of standing) {
    for (const [across, top] of block.tops.entries()) {
      if (!top) continue;
      const { x, y } = spots[across] as Cell;
      const cell = { x, y: y - 1 };
      // Rather than cover another tile, it goes a layer up.
      let { plane } = top;
      for (let z = planes[plane]?.z; !isFree(plane, cell) && z !== undefined && z < 10; z++) {
        plane = planes.findIndex((other) => other.z === z + 1);
        if (plane < 0)
          plane = planes.push({ z: z + 1, cells: new Int16Array(canvas.width * canvas.height).fill(-1) }) - 1;
      }
      (planes[plane] as Plane).cells[at(cell)] = top.tile;
    }
  }
}
