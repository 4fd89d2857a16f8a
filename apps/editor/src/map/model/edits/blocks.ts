import { BLOCKS } from "@gridcade/game-egg-hunter/maps";
import { cellAt } from "@gridcade/grid-collision";
import { type Cell, indexOf } from "../area.js";
import type { WorkingMap } from "../working-map.js";
import { piecesOf } from "./pieces.js";

/** A cell of one layer. It may lie past an edge, since the game's world wraps around. */
export interface Part extends Cell {
  readonly z: number;
}

const PLACES = new Map(
  Object.entries(BLOCKS).flatMap(([block, rows]) =>
    rows.flatMap((row, y) => row.map((piece, x) => [piece, { block, x, y }] as const)),
  ),
);

/** The kit's tree or building that a piece belongs to. */
export function blockOf(piece: string | undefined): string | undefined {
  return PLACES.get(piece ?? "")?.block;
}

/** What stands on `layers` of the tree or building that has a piece here. Any other tile has no parts. */
export function partsAt({ grid, header }: WorkingMap, at: Part, layers: readonly number[]): Part[] {
  const { names } = piecesOf(header.elements);
  const pieceAt = (x: number, y: number, z: number): string | undefined => names[grid.at(z, indexOf(grid, x, y, true))];
  const place = PLACES.get(pieceAt(at.x, at.y, at.z) ?? "");
  if (!place) return [];
  return (BLOCKS[place.block] ?? []).flatMap((row, down) =>
    row.flatMap((piece, across) => {
      const [x, y] = [at.x - place.x + across, at.y - place.y + down];
      return layers.filter((z) => pieceAt(x, y, z) === piece).map((z) => ({ x, y, z }));
    }),
  );
}

/** Takes away the trees and buildings that have a piece in these cells of a layer. */
export function removeBlocks(working: WorkingMap, z: number, cells: Int32Array, layers: readonly number[]): void {
  const { grid } = working;
  const isPiece = piecesOf(working.header.elements).names.map(blockOf);
  for (const cell of cells) {
    if (!isPiece[grid.at(z, cell)]) continue;
    for (const part of partsAt(working, { ...cellAt(grid, cell), z }, layers))
      grid.set(part.z, indexOf(grid, part.x, part.y, true), -1);
  }
}
