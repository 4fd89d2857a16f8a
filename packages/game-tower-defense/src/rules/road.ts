import type { Board, Tile } from "@gridcade/tdl-parser";

/** A straight stretch of the road, which begins `from` tiles after its start. */
export interface Leg extends Tile {
  readonly stepX: number;
  readonly stepY: number;
  readonly from: number;
  readonly to: number;
  /** Which segment of the level's path it is. */
  readonly segment: number;
}

export function legsOf({ corners }: Board): Leg[] {
  const legs: Leg[] = [];
  let from = 0;
  for (let segment = 0; segment + 1 < corners.length; segment++) {
    const { x, y } = corners[segment] as Tile;
    const next = corners[segment + 1] as Tile;
    const to = from + Math.abs(next.x - x) + Math.abs(next.y - y);
    if (to > from) legs.push({ x, y, stepX: Math.sign(next.x - x), stepY: Math.sign(next.y - y), from, to, segment });
    from = to;
  }
  return legs;
}

/** Visits the tile that each step of the road arrives on, in order. The start is not visited. */
export function walkRoad(board: Board, visit: (x: number, y: number, leg: Leg) => void): void {
  for (const leg of legsOf(board)) {
    for (let step = 1; step <= leg.to - leg.from; step++)
      visit(leg.x + leg.stepX * step, leg.y + leg.stepY * step, leg);
  }
}

export function tileKey(board: Board, x: number, y: number): number {
  return y * board.width + x;
}

/** For each tile of the road, by its key, the sides that the road joins: 1 north, 2 east, 4 south, 8 west. */
export function traceRoad(board: Board): Map<number, number> {
  const sides = new Map<number, number>();
  const join = (x: number, y: number, towardX: number, towardY: number): void => {
    const key = tileKey(board, x, y);
    sides.set(key, (sides.get(key) ?? 0) | (towardY < 0 ? 1 : towardX > 0 ? 2 : towardY > 0 ? 4 : 8));
  };
  walkRoad(board, (x, y, { stepX, stepY }) => {
    join(x - stepX, y - stepY, stepX, stepY);
    join(x, y, -stepX, -stepY);
  });
  return sides;
}
