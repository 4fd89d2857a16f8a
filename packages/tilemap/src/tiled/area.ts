import type { Point } from "./object.js";
import type { TiledLayer, TiledMap } from "./shapes.js";

/** In cells. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A layer's chunks, or the whole of it as one. */
export function partsOf(layer: TiledLayer, map: TiledMap): (Area & Pick<TiledLayer, "data">)[] {
  const { x = 0, y = 0, width = map.width ?? 0, height = map.height ?? 0, data } = layer;
  const isBlank = map.infinite && (typeof data === "string" ? data.trim() : (data ?? [])).length === 0;
  return layer.chunks ?? (isBlank ? [] : [{ x, y, width, height, data }]);
}

/** An infinite map is the size that it declares, grown to hold every chunk. */
export function areaOf(map: TiledMap, layers: readonly TiledLayer[]): Area {
  let [left, top, right, bottom] = [0, 0, map.width ?? 0, map.height ?? 0];
  if (!map.infinite) return { x: 0, y: 0, width: right, height: bottom };
  for (const { x, y, width, height } of layers.flatMap((layer) => partsOf(layer, map))) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  // A move by an odd number would change which rows or columns are the shifted ones.
  if (isStaggered(map)) [left, top] = [2 * Math.floor(left / 2), 2 * Math.floor(top / 2)];
  return { x: left + 0, y: top + 0, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}

export const isStaggered = ({ orientation }: TiledMap): boolean =>
  orientation === "staggered" || orientation === "hexagonal";

/** A layer's offset is on the screen, while the objects of an isometric map lie along its slanted axes. */
export function objectOffsetOf({ x, y }: Point, { orientation, tilewidth, tileheight }: TiledMap): Point {
  const across = (x * tileheight) / tilewidth;
  return orientation === "isometric" ? { x: y + across, y: y - across } : { x, y };
}

/** Where a cell's corner is among the positions of objects. */
export function cornerOf({ x, y }: Point, map: TiledMap): Point {
  const { orientation, tilewidth, tileheight, staggeraxis = "y" } = map;
  if (orientation === "isometric") return { x: x * tileheight, y: y * tileheight };
  const side = orientation === "hexagonal" ? (map.hexsidelength ?? 0) : 0;
  const step = (axis: string, size: number): number =>
    isStaggered(map) && staggeraxis === axis ? (size + side) / 2 : size;
  return { x: x * step("x", tilewidth) + 0, y: y * step("y", tileheight) + 0 };
}
