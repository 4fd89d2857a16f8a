import { reframing } from "../../../passages/moves.js";
import { type Cell, indexOf, type Size } from "../area.js";
import { ALL_LAYERS, readSelection } from "../edits/selection.js";
import type { Stamp, Tile } from "../sheets/tile.js";
import type { WorkingMap } from "../working-map.js";
import type { TileSource } from "./counterparts.js";
import { inverseOf, ORIENTATIONS, type Turn, turnCell, turnSize } from "./orientation.js";
import { turnCells } from "./turn-stamp.js";

/** The elements for a turned stamp whose tiles were the map's own `sheet`. */
export function elementsOf(working: WorkingMap, { tiles }: Stamp, sheet: readonly Tile[]): number[] {
  return tiles.map((tile, element) => (tile === sheet[element] ? element : working.adopt(tile)));
}

/** `source.tiles` is the map's own sheet. Gives the tiles that had no counterpart. */
export function turnMap(working: WorkingMap, turn: Turn, source: TileSource): readonly Tile[] {
  const old = working.grid;
  const orientation = ORIENTATIONS[turn];
  const from: Size = { width: old.width, height: old.height };
  const to = turnSize(orientation, from);
  const planes = readSelection(working, { x: 0, y: 0, ...from, layers: ALL_LAYERS, wrap: false });
  const { stamp, unturned } = turnCells({ ...from, tiles: source.tiles, planes }, orientation, source, true);
  const elements = elementsOf(working, stamp, source.tiles);
  const move = reframing(
    { size: from, place: (cell) => turnCell(orientation, from, cell) },
    { size: to, place: (cell) => turnCell(inverseOf(orientation), to, cell) },
  );
  const passages = working.header.meta.passages ?? [];

  if (to.width !== from.width) {
    for (const { z } of planes) for (let cell = 0; cell < from.width * from.height; cell++) old.set(z, cell, -1);
    working.reframe(to, { x: 0, y: 0 });
  }
  const { grid } = working;
  for (const { z = 0, cells } of stamp.planes) {
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = cells[cell] as number;
      grid.set(z, cell, tile < 0 ? -1 : (elements[tile] as number));
    }
  }
  const moved = <Place extends Cell>(place: Place): Place => ({ ...place, ...move.forth(place) });
  working.setPassages(
    passages
      .filter(({ x, y }) => indexOf(from, x, y) >= 0)
      .map((passage) => ({ ...moved(passage), to: passage.to.map === undefined ? moved(passage.to) : passage.to })),
  );
  working.addMove({ ...move, turn });
  return unturned;
}
