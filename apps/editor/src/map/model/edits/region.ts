import { cellAt, createFlood } from "@gridcade/grid-collision";
import type { WorkingMap } from "../working-map.js";
import { BELOW, piecesOf } from "./pieces.js";

/** The cells joined to one through cells that hold the same on each of `layers`. A terrain's pieces count as one tile. */
export function regionAt(
  { grid, header }: WorkingMap,
  from: number,
  layers: readonly number[],
  wrap: boolean,
): Int32Array {
  const { terrains } = piecesOf(header.elements);
  const tests = layers.map((z) => {
    const element = grid.at(z, from);
    return { cells: grid.layers[z] as Int16Array, element, terrain: terrains[BELOW + element] as number };
  });
  return createFlood({ width: grid.width, height: grid.height, wrap }).fill(cellAt(grid, from), (cell) => {
    for (const { cells, element, terrain } of tests) {
      const here = cells[cell] as number;
      if (here !== element && (terrain < 0 || terrains[BELOW + here] !== terrain)) return false;
    }
    return true;
  });
}
