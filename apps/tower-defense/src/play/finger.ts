import type { Point } from "@gridcade/game-kit";
import type { Tile } from "@gridcade/tdl-parser";

/** How far a finger may miss by, in pixels. A phone's tiles are half as wide as a fingertip. */
const REACH_PX = 12;

/** The nearest wanted tile to a point of the world, among its own and those around it that a finger would touch. */
export function nearestTile(point: Point, pixelsATile: number, isWanted: (tile: Tile) => boolean): Tile | undefined {
  let nearest: Tile | undefined;
  let least = REACH_PX / pixelsATile;
  for (const byY of [0, -1, 1]) {
    for (const byX of [0, -1, 1]) {
      const [x, y] = [Math.floor(point.x) + byX, Math.floor(point.y) + byY];
      const gap = Math.hypot(Math.max(x - point.x, 0, point.x - x - 1), Math.max(y - point.y, 0, point.y - y - 1));
      if (gap < least && isWanted({ x, y })) [nearest, least] = [{ x, y }, gap];
    }
  }
  return nearest;
}
