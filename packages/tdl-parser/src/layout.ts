import { countSteps, type Level, type Padding } from "./level.js";

/** x grows right and y down, from the board's top-left tile. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** Where a level's land and path lie, in tiles. */
export interface Board {
  /** In tiles, the ring of water included. It can pass two million: never allocate or loop by the area. */
  readonly width: number;
  readonly height: number;
  /** The part that is not water. */
  readonly land: Tile & { readonly width: number; readonly height: number };
  readonly start: Tile;
  readonly end: Tile;
  readonly steps: number;
  /** The start, then the tile on which each segment of the path ends. */
  readonly corners: readonly Tile[];
}

/** Places a level's path on its board, exactly as the original game does. */
export function layoutBoard(level: Pick<Level, "path" | "padding" | "water">): Board {
  const corners = [{ x: 0, y: 0 }];
  const box = { left: 0, right: 0, top: 0, bottom: 0 };
  let x = 0;
  let y = 0;
  for (const { length, direction } of level.path) {
    if (direction === "L" || direction === "R") x += direction === "R" ? length : -length;
    else y += direction === "D" ? length : -length;
    corners.push({ x, y });
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }

  const pathWidth = box.right - box.left + 1;
  const pathHeight = box.bottom - box.top + 1;
  const padding = level.padding ?? defaultPadding(pathWidth, pathHeight);
  const ring = level.water ? 1 : 0;
  const width = padding.left + pathWidth + padding.right;
  const height = padding.top + pathHeight + padding.bottom;
  const start = { x: ring + padding.left - box.left, y: ring + padding.top - box.top };
  for (const corner of corners) {
    corner.x += start.x;
    corner.y += start.y;
  }
  return {
    width: width + 2 * ring,
    height: height + 2 * ring,
    land: { x: ring, y: ring, width, height },
    start,
    end: { x: start.x + x, y: start.y + y },
    steps: countSteps(level.path),
    corners,
  };
}

/** Brings the board toward 3:2, the shape that makes tiles square in the original game's window. */
function defaultPadding(width: number, height: number): Padding {
  const columns = height >= width ? Math.round(1.5 * height) - width : 0;
  const rows = height >= width ? 0 : Math.max(0, Math.ceil(width / 1.5) - height);
  return {
    top: Math.floor(rows / 2),
    bottom: Math.ceil(rows / 2),
    left: Math.floor(columns / 2),
    right: Math.ceil(columns / 2),
  };
}
