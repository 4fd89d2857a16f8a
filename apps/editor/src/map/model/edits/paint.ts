import { noise } from "@gridcade/random";
import { type Area, between, type Cell, cellsIn, indexOf, line, onMap, outline } from "../area.js";
import type { TerrainName } from "../sheets/kit.js";
import type { Stamp, Tile } from "../sheets/tile.js";
import type { WorkingMap } from "../working-map.js";
import { removeBlocks } from "./blocks.js";
import { regionAt } from "./region.js";
import { Stamper } from "./stamper.js";
import { autotile, eraseTerrain, layTerrain, terrainRegion } from "./terrain.js";

export type Brush =
  /** An element of the map, by its index, or a sheet's tile. It goes on its own Z-index. */
  | { readonly kind: "tile"; readonly tile: number | Tile }
  /** Repeats on a lattice from the first cell: whole along a stroke, line or outline; cut to a rectangle or a fill. */
  | { readonly kind: "stamp"; readonly stamp: Stamp }
  /** Each cell takes one of the tiles at random: the same one for the same `salt`, so that a drag does not flicker. */
  | { readonly kind: "scatter"; readonly tiles: readonly Tile[]; readonly salt: number }
  /** Autotiles each cell and its neighbours. Sea removes the ground; a pier is laid only over water. */
  | { readonly kind: "terrain"; readonly terrain: TerrainName; readonly erase?: boolean }
  /**
   * Empties all of `layers`; with `topmost`, and always in a fill, only the highest that holds something under the
   * first cell. With `autotile`, the terrain around is autotiled. The rest of a tree or building goes from the layers in `whole`.
   */
  | {
      readonly kind: "eraser";
      readonly layers: readonly number[];
      readonly topmost?: boolean;
      readonly autotile?: boolean;
      readonly whole?: readonly number[];
    };

/** `place` is one dab that follows the pointer. `fill` takes the like cells that are joined to the first. */
export type Tool = "stroke" | "line" | "rectangle" | "outline" | "fill" | "place";

export interface Stroke {
  readonly tool: Tool;
  readonly brush: Brush;
  /** Cells off one edge are those at the other, and a fill crosses it. */
  readonly wrap?: boolean;
  /** The side of the square tip, for a stroke, line, outline or dab of anything but a stamp; 1 by default. */
  readonly size?: number;
}

interface CellPainter {
  /** `corner` is the top left of a rectangle. */
  lay(cells: Int32Array, corner?: Cell): void;
  region(cell: number): Int32Array;
}

/** Gives what to do each time the pointer reaches a cell, the first included. */
export function painter(working: WorkingMap, stroke: Stroke, start: Cell, origin: string): (to: Cell) => void {
  const { tool, brush, wrap = false, size = 1 } = stroke;
  const { grid } = working;
  const cellPainter = cellPainterOf(working, stroke, start, origin);
  const sideways = brush.kind === "terrain";

  const stamper = brush.kind === "stamp" ? new Stamper(working, brush.stamp, wrap, origin) : undefined;
  const tip = ({ x, y }: Cell): Area => {
    const back = Math.floor((size - 1) / 2);
    return { x: x - back, y: y - back, width: size, height: size };
  };
  function trace(path: readonly Cell[]): void {
    if (stamper) stamper.along(path, tool === "place" ? (path[0] as Cell) : start);
    else cellPainter.lay(Int32Array.from(new Set(path.flatMap((cell) => [...cellsIn(grid, tip(cell), wrap)]))));
  }

  let last: Cell | undefined;
  return (to) => {
    if (tool === "stroke") {
      trace(line(last ?? start, to, sideways));
    } else if (tool === "fill") {
      const cell = indexOf(grid, start.x, start.y, wrap);
      if (!last && cell >= 0) cellPainter.lay(cellPainter.region(cell));
    } else {
      working.rewind();
      if (tool === "rectangle")
        cellPainter.lay(cellsIn(grid, between(start, to), wrap), wrap ? between(start, to) : undefined);
      else trace(tool === "place" ? [to] : tool === "line" ? line(start, to, sideways) : outline(start, to));
    }
    working.settle();
    last = to;
  };
}

function cellPainterOf(
  working: WorkingMap,
  { tool, brush, wrap = false }: Stroke,
  start: Cell,
  origin: string,
): CellPainter {
  const { grid } = working;
  const zOf = (tile: number | Tile): number =>
    typeof tile === "number" ? working.element(tile).z : (working.header.elements[working.find(tile) ?? -1] ?? tile).z;

  switch (brush.kind) {
    case "tile":
      return {
        region: (cell) => regionAt(working, cell, [zOf(brush.tile)], wrap),
        lay(cells) {
          if (cells.length === 0) return;
          const element = typeof brush.tile === "number" ? brush.tile : working.adopt(brush.tile);
          const { z, type } = working.element(element);
          // There is one player, and a fill starts under the pointer.
          const count = type === "player" && tool === "fill" ? 1 : cells.length;
          for (let at = 0; at < count; at++) working.put(z, cells[at] as number, element);
        },
      };
    case "stamp": {
      const { stamp } = brush;
      const stamper = new Stamper(working, stamp, wrap, origin);
      const layers = new Set(stamp.planes.flatMap(({ z }) => z ?? stamp.tiles.map(zOf)));
      const wrapped = onMap(grid, start.x, start.y, wrap) ?? start;
      return {
        region: (cell) => regionAt(working, cell, [...layers], wrap),
        lay: (cells, corner) => stamper.over(cells, corner ? start : wrapped, corner),
      };
    }
    case "scatter": {
      const { tiles, salt } = brush;
      const elements: number[] = [];
      return {
        region: (cell) => regionAt(working, cell, [...new Set(tiles.map(zOf))], wrap),
        lay(cells) {
          for (const cell of cells) {
            const drawn = Math.floor(noise(salt, cell % grid.width, Math.floor(cell / grid.width)) * tiles.length);
            const element = elements[drawn] ?? working.adopt(tiles[drawn] as Tile);
            elements[drawn] = element;
            working.put(working.element(element).z, cell, element);
          }
        },
      };
    }
    case "terrain":
      return {
        region: (cell) => terrainRegion(working, brush.terrain, cell, wrap),
        lay: (cells) => (brush.erase ? eraseTerrain : layTerrain)(working, brush.terrain, cells),
      };
    case "eraser": {
      let layers = brush.topmost || tool === "fill" ? undefined : brush.layers;
      const choose = (cell: number): void => {
        const z = grid.topmost(cell, brush.layers);
        if (z !== undefined) layers = [z];
      };
      if (!layers) choose(indexOf(grid, start.x, start.y, wrap));
      return {
        region: (cell) => (layers ? regionAt(working, cell, layers, wrap) : new Int32Array()),
        lay(cells) {
          // A drag that starts on nothing takes the layer of the first thing that it meets.
          for (let at = 0; at < cells.length && !layers; at++) choose(cells[at] as number);
          for (const z of layers ?? []) {
            if (!grid.used[z]) continue;
            const filled = cells.filter((cell) => grid.at(z, cell) !== -1);
            if (brush.whole) removeBlocks(working, z, filled, brush.whole);
            for (let at = 0; at < filled.length; at++) grid.set(z, filled[at] as number, -1);
            if (brush.autotile) autotile(working, z, filled);
          }
        },
      };
    }
  }
}
