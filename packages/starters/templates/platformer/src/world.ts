import type { Box } from "@gridcade/grid-collision";
import { gridOf, type MapObject, objectsOf, type TileMap } from "@gridcade/tilemap";

/** A beetle or a lift. It goes by (byX, byY) and back, for ever, so its place follows from the tick alone. */
export interface Shuttle extends Box {
  readonly id: MapObject["id"];
  readonly byX: number;
  readonly byY: number;
  /** How far along it starts, in pixels. */
  readonly ahead: number;
}

/** What is worked out from a level, and never changes. All is in the map's pixels. */
export type World = ReturnType<typeof buildWorld>;

const SHUTTLE_SPEED = 0.5;

export function buildWorld(map: TileMap) {
  const cell = map.tileWidth;
  const grid = gridOf(map);
  const [start] = objectsOf(map, "hero");
  const [flag] = objectsOf(map, "flag");
  if (!start || !flag) throw new Error(`${map.name} needs an object of class "hero", and one of class "flag"`);

  const has = (cells: ArrayLike<number>, x: number, y: number) => x >= 0 && x < grid.width && cells[y * grid.width + x];
  const canWalk = (x: number, y: number) =>
    !has(grid.blocked, x, y) && (has(grid.blocked, x, y + 1) || has(grid.oneWay, x, y + 1));

  // A beetle walks its stretch of ground, from wall or edge to wall or edge.
  const beetles = objectsOf(map, "beetle").map(({ id, x, y }): Shuttle => {
    const [column, row] = [Math.round(x / cell), Math.round(y / cell)];
    let [left, right] = [column, column];
    while (canWalk(left - 1, row)) left--;
    while (canWalk(right + 1, row)) right++;
    const box = { x: left * cell + 2, y: (row + 1) * cell - 9, width: cell - 4, height: 9 };
    return { id, ...box, byX: (right - left) * cell, byY: 0, ahead: (column - left) * cell };
  });

  const lifts = objectsOf(map, "lift").map(({ id, x, y, width, height, properties }): Shuttle => {
    return { id, x, y, width, height, byX: Number(properties.byX ?? 0), byY: Number(properties.byY ?? 0), ahead: 0 };
  });

  const size = { width: map.width * cell, height: map.height * cell };
  const spikes = gridOf(map, { solid: "spikes" });
  return { map, cell, size, grid, spikes, start, flag, beetles, lifts, gems: objectsOf(map, "gem") };
}

/** Where a shuttle is at a tick, or between two. */
export function placeOf({ x, y, width, height, byX, byY, ahead }: Shuttle, tick: number): Box {
  const length = Math.abs(byX) + Math.abs(byY) || 1;
  const share = 1 - Math.abs((((ahead + tick * SHUTTLE_SPEED) / length) % 2) - 1);
  return { x: x + byX * share, y: y + byY * share, width, height };
}
