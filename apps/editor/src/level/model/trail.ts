import { type Direction, type Level, layoutBoard, type Segment, type Tile } from "@gridcade/tdl-parser";
import type { Edit } from "./level-document.js";
import { LIMITS } from "./reading.js";

/**
 * Every tile of a path in order, counted from its start. The board's own coordinates will not do for drawing: the
 * format lays the board out from the path, so they shift with each step.
 */
export type Trail = readonly Tile[];

export const STEPS: Record<Direction, Tile> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

function distance(a: Tile, b: Tile): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function trailOf(path: readonly Segment[]): Trail {
  const trail = [{ x: 0, y: 0 }];
  for (const { length, direction } of path) {
    const { x, y } = trail.at(-1) as Tile;
    const step = STEPS[direction];
    for (let count = 1; count <= length; count++) trail.push({ x: x + step.x * count, y: y + step.y * count });
  }
  return trail;
}

/** The latest step that arrives on a tile; -1 off the path. */
export function stepOn(trail: Trail, tile: Tile): number {
  return trail.findLastIndex((other) => distance(other, tile) === 0);
}

export function stepsBefore(path: readonly Segment[], segment: number): number {
  return path.slice(0, segment).reduce((steps, { length }) => steps + length, 0);
}

export function segmentOfStep(path: readonly Segment[], step: number): number {
  let steps = 0;
  return path.findIndex(({ length }) => {
    steps += length;
    return steps >= step;
  });
}

/** Goes on to a tile with one corner at most, and never starts by turning back. */
export function extendTo(trail: Trail, target: Tile): Trail {
  const led = [...trail];
  const end = (): Tile => led.at(-1) as Tile;
  const behind = trail.at(-2) ?? end();
  const wide = Math.abs(target.x - end().x) >= Math.abs(target.y - end().y);
  const across = distance(behind, target) < distance(end(), target) ? behind.x === end().x : wide;
  for (const axis of across ? (["x", "y"] as const) : (["y", "x"] as const)) {
    while (end()[axis] !== target[axis] && led.length <= LIMITS.steps) {
      led.push({ ...end(), [axis]: end()[axis] + Math.sign(target[axis] - end()[axis]) });
    }
  }
  return led;
}

/** Follows a pointer to a tile: it backs up for as long as that brings its end nearer, then goes on. */
export function leadTo(trail: Trail, target: Tile): Trail {
  let end = trail.length - 1;
  while (end > 0 && distance(trail[end - 1] as Tile, target) < distance(trail[end] as Tile, target)) end--;
  return extendTo(trail.slice(0, end + 1), target);
}

/** A trail that ends on `rest` goes on along it: that is how a detour is drawn. */
export function rejoin(trail: Trail, rest: Trail): Trail {
  const met = stepOn(rest, trail.at(-1) as Tile);
  const onward = met < 0 ? [] : rest.slice(met + 1);
  const [behind, next] = [trail.at(-2), onward[0]];
  return behind && next && distance(behind, next) === 0 ? trail : [...trail, ...onward];
}

/** The segments of a trail. Those of `former` that it still follows stay as they are written, as in 2R0D3R. */
function pathOf(trail: Trail, former: readonly Segment[]): Segment[] {
  const old = trailOf(former);
  let same = 0;
  while (old[same + 1] && trail[same + 1] && distance(old[same + 1] as Tile, trail[same + 1] as Tile) === 0) same++;
  const path: Segment[] = [];
  let kept = 0;
  for (const segment of former) {
    if (kept + segment.length > same) break;
    path.push({ ...segment });
    kept += segment.length;
  }
  for (let step = kept + 1; step < trail.length; step++) {
    const [from, to] = [trail[step - 1] as Tile, trail[step] as Tile];
    const direction = to.x > from.x ? "R" : to.x < from.x ? "L" : to.y > from.y ? "D" : "U";
    const last = path.at(-1);
    if (last?.direction === direction) last.length++;
    else path.push({ length: 1, direction });
  }
  return path;
}

/** With a PADDING, the land stays where it is round the new path, and grows only to hold it. */
export function withTrail(level: Level, trail: Trail): Edit {
  const path = pathOf(trail, level.path);
  const place = { segment: path.length - 1 };
  if (!level.padding) return { level: { ...level, path }, place };
  const { land, start } = layoutBoard(level);
  const tight = layoutBoard({ path, water: false, padding: { top: 0, bottom: 0, left: 0, right: 0 } });
  const left = start.x - tight.start.x - land.x;
  const top = start.y - tight.start.y - land.y;
  const padding = {
    top: Math.max(0, top),
    bottom: Math.max(0, land.height - top - tight.height),
    left: Math.max(0, left),
    right: Math.max(0, land.width - left - tight.width),
  };
  return { level: { ...level, path, padding }, place };
}

/** The monsters walk the other way. */
export function reversePath(level: Level): Edit {
  const opposite = { U: "D", D: "U", L: "R", R: "L" } as const;
  const path = level.path.toReversed().map(({ length, direction }) => ({ length, direction: opposite[direction] }));
  return { level: { ...level, path } };
}

/** The empty tiles round the path, whether the level gives them or the format does. */
export function paddingOf(level: Level): NonNullable<Level["padding"]> {
  const { land, corners } = layoutBoard(level);
  const least = (margin: (corner: Tile) => number): number =>
    corners.reduce((min, corner) => Math.min(min, margin(corner)), Number.POSITIVE_INFINITY);
  return {
    top: least(({ y }) => y - land.y),
    bottom: least(({ y }) => land.y + land.height - 1 - y),
    left: least(({ x }) => x - land.x),
    right: least(({ x }) => land.x + land.width - 1 - x),
  };
}
