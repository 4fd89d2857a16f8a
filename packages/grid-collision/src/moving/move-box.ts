import { type Box, checkBox, checkMove } from "../boxes/sweep.js";
import { type CellSize, sidesOf } from "../cell-size.js";
import { checkGrid } from "../grid.js";
import { AXES, flushBefore, type Pair } from "./flush.js";
import { carrierOf, carry, type MovingSolid, push } from "./moving-solids.js";
import { type Hit, Obstacles, type PlacedSolid, type PlatformGrid, type Scene, type Solid } from "./obstacles.js";
import { type Sides, sideOf } from "./slide.js";
import { settle, slideOut } from "./way-out.js";

/** The units of a move, and what there is to meet besides the grid's cells. */
export interface MoveBoxOptions {
  /** With it, boxes and moves are in its units, such as pixels. Without it they are in cells. */
  readonly cellSize?: CellSize;
  /** Falls through one-way platforms, both cells and solids. */
  readonly drop?: boolean;
  /** What is off a grid that does not wrap: a `"wall"` by default, or `"open"`, for pits. */
  readonly outside?: "wall" | "open";
  /** They move first, carrying or pushing the box, and then the box makes its own move. */
  readonly solids?: readonly Solid[];
}

/** Where a box ended, and what it last hit on each side. */
export interface MovedBox {
  readonly x: number;
  readonly y: number;
  readonly left: Hit | undefined;
  readonly right: Hit | undefined;
  readonly above: Hit | undefined;
  readonly below: Hit | undefined;
  /** A moving solid pushed it against what did not give way, or still has it inside. It never ends in a wall. */
  readonly crushed: boolean;
}

/**
 * Moves a box in a straight line. It stops flush against what it meets and slides along it, at any speed.
 *
 * @example const { x, y, below } = moveBox(level, hero, hero.speedX, hero.speedY, { cellSize: 16 });
 */
export function moveBox(
  grid: PlatformGrid,
  box: Box,
  byX: number,
  byY: number,
  options: MoveBoxOptions = {},
): MovedBox {
  checkGrid(grid, { blocked: grid.blocked ?? [], oneWay: grid.oneWay });
  checkBox(box.x, box.y, box.width, box.height);
  checkMove(byX, byY);
  const scene = sceneOf(grid, box, options);
  const wrapped = wrap(scene, [box.x, box.y]);
  const solids = (options.solids ?? []).map((solid, index) => placed(scene, wrapped, solid, index));
  const moving = solids.filter(isMoving);
  const walls = new Obstacles(scene, []);
  const ended = solids.map((one): MovingSolid => ({ ...one, at: [one.at[0] + one.by[0], one.at[1] + one.by[1]] }));
  const all = new Obstacles(scene, ended);
  const sides: Sides = [];
  const by: Pair = [byX, byY];
  let at = wrapped;
  let crushed = false;

  if (moving.length > 0) {
    const from = settle(walls, wrapped);
    // One that the box is already in holds nothing up, lest the way out of it lead through a wall.
    const resting = solids.filter((solid) => !isMoving(solid) && !isInside(scene, from, solid));
    const still = new Obstacles(scene, resting);
    const carrier = byY < 0 ? undefined : carrierOf(scene, from, moving);
    const carried = carrier ? carry(still, from, carrier, sides) : from;
    const pushed = push(still, moving, from, carried, sides);
    ({ at, crushed } = pushed);
    // A push counts toward the box's own move that way, so that running from a solid is no faster than running.
    for (const axis of AXES) {
      const gained = at[axis] - carried[axis];
      if (gained * by[axis] <= 0) continue;
      const outruns = Math.abs(by[axis]) > Math.abs(gained);
      if (outruns && !crushed) sides[sideOf(axis, -gained)] = undefined;
      by[axis] = outruns ? by[axis] - gained : 0;
    }
  }

  at = moveAmong(all, walls, at, by, sides);
  crushed ||= ended.some((solid) => isMoving(solid) && !solid.oneWay && isInside(scene, at, solid));
  // A rider needs no gravity to be told of its platform, even while that pauses.
  const platforms = byY < 0 ? [] : ended.filter(({ isPlatform }) => isPlatform);
  sides[3] ??= carrierOf(scene, at, platforms)?.hit;
  if (grid.wrap) at = settle(all, settle(walls, wrap(scene, at)));
  return { x: at[0] + 0, y: at[1] + 0, left: sides[0], right: sides[1], above: sides[2], below: sides[3], crushed };
}

/** The box's own move, which may begin inside a solid. */
function moveAmong(all: Obstacles, walls: Obstacles, from: Pair, by: Pair, sides: Sides): Pair {
  const { scene, solids } = all;
  if (solids.length === 0 || !all.at(settle(all, from))) return slideOut(all, from, by, sides);
  // A solid that has closed to just the box's size may pinch it by rounding, and must not hold it fast.
  const { slack } = scene;
  const shrunk = solids.map((one): PlacedSolid => {
    const [x, y] = one.at;
    return one.oneWay
      ? one
      : { ...one, at: [x + slack, y + slack], size: [one.size[0] - 2 * slack, one.size[1] - 2 * slack] };
  });
  const loose = new Obstacles(scene, shrunk);
  const start = settle(walls, from);
  const end = slideOut(loose, start, by, sides);
  if (!loose.at(start)) return settle(all, end);
  // The way out of a solid may lie through a wall.
  return slideOut(walls, start, [end[0] - start[0], end[1] - start[1]], sides);
}

function sceneOf(grid: PlatformGrid, box: Box, { cellSize, drop = false, outside = "wall" }: MoveBoxOptions): Scene {
  if (outside !== "wall" && outside !== "open") throw new RangeError(`outside is "wall" or "open"; got ${outside}`);
  const cell = sidesOf(cellSize);
  if (grid.wrap && (box.width > grid.width * cell[0] || box.height > grid.height * cell[1]))
    throw new RangeError(`a box is no larger than a grid that wraps; got ${box.width} x ${box.height}`);
  const side = Math.min(cell[0], cell[1]);
  // Doubles are coarser far from the origin.
  const slack = Math.min(side * 1e-9 + Math.max(Math.abs(box.x), Math.abs(box.y)) * 1e-14, side / 1024);
  // With no size at all, a box would slip between two walls that touch.
  const size: Pair = [Math.max(box.width, slack / 2), Math.max(box.height, slack / 2)];
  const walled = outside === "wall" && !grid.wrap;
  return { grid, cell, counts: [grid.width, grid.height], walled, drop, size, slack };
}

/** On a grid that wraps, this is the copy of the solid that is nearest the box. */
function placed({ grid, cell, counts, size }: Scene, box: Pair, solid: Solid, index: number): MovingSolid {
  const { x, y, width, height, byX = 0, byY = 0 } = solid;
  checkBox(x, y, width, height, `solids[${index}]`);
  checkMove(byX, byY, `the move of solids[${index}]`);
  const at: Pair = [x, y];
  const extent: Pair = [width, height];
  for (const axis of grid.wrap ? AXES : []) {
    const lap = counts[axis] * cell[axis];
    at[axis] += lap * Math.round((box[axis] - at[axis] + (size[axis] - extent[axis]) / 2) / lap);
  }
  const isPlatform = (solid.byX ?? solid.byY) !== undefined;
  return { at, size: extent, by: [byX, byY], isPlatform, oneWay: !!solid.oneWay, hit: { kind: "solid", index } };
}

function isMoving({ by }: MovingSolid): boolean {
  return by[0] !== 0 || by[1] !== 0;
}

function isInside({ size, slack }: Scene, at: Pair, solid: MovingSolid): boolean {
  return AXES.every(
    (axis) =>
      at[axis] - flushBefore(solid.at[axis], size[axis]) > slack &&
      solid.at[axis] + solid.size[axis] - at[axis] > slack,
  );
}

function wrap({ grid, cell, counts }: Scene, at: Pair): Pair {
  if (!grid.wrap) return at;
  return AXES.map((axis) => {
    const lap = counts[axis] * cell[axis];
    const rest = at[axis] % lap;
    return rest < 0 ? (rest + lap) % lap : rest;
  }) as Pair;
}
