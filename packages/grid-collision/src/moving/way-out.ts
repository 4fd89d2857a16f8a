import { CellHeap } from "../paths/cell-heap.js";
import { AXES, across, flushAgainst, type Pair, pairOf } from "./flush.js";
import type { Obstacles } from "./obstacles.js";
import { type Sides, sideOf, slide } from "./slide.js";

/** Enough for a box that is buried some forty cells deep. */
const MOST_PLACES = 4096;

/** The nearest place where the box overlaps nothing. Of equals, it is the one that the move leads to. */
function nearestFree(obstacles: Obstacles, from: Pair, by: Pair, reach = Number.MAX_VALUE): Pair | undefined {
  if (!obstacles.at(from)) return from;
  const { size, slack } = obstacles.scene;
  const places = [from];
  const known = new Set<string>();
  const open = new CellHeap();
  open.push(0, 0);
  while (open.size > 0 && places.length < MOST_PLACES) {
    const place = places[open.pop()] as Pair;
    const obstacle = obstacles.at(place);
    if (!obstacle) return place;
    for (const axis of AXES) {
      for (const direction of [-1, 1]) {
        const beside = flushAgainst((direction > 0 ? obstacle.high : obstacle.low)[axis], size[axis], -direction);
        const next = pairOf(axis, beside, place[across(axis)]);
        if (Math.abs(beside - from[axis]) > reach || (place[axis] - from[axis]) * direction < 0 || known.has(`${next}`))
          continue;
        known.add(`${next}`);
        const [x, y] = [next[0] - from[0], next[1] - from[1]];
        const distance = Math.abs(x) + Math.abs(y);
        const favour = Math.sign(x * by[0]) + Math.sign(y * by[1]);
        open.push(places.push(next) - 1, distance > slack ? distance - favour * slack : distance - 3 * slack);
      }
    }
  }
  return undefined;
}

/** Takes a box out of what it overlaps, if only rounding put it there. */
export function settle(obstacles: Obstacles, at: Pair): Pair {
  return nearestFree(obstacles, at, [0, 0], 2 * obstacles.scene.slack) ?? at;
}

/**
 * As `slide`, for a box that may start in a wall. A stand-in slides from the nearest free place, and the box is never
 * further from it than it began: so it can get out, and goes no deeper.
 */
export function slideOut(obstacles: Obstacles, from: Pair, by: Pair, sides: Sides): Pair {
  const around = obstacles.at(from);
  if (!around) return slide(obstacles, from, by, sides);
  const free = nearestFree(obstacles, from, by);
  if (!free) {
    for (const axis of AXES) if (by[axis] !== 0) sides[sideOf(axis, by[axis])] = around.hit;
    return from;
  }
  const start: Pair = [from[0], from[1]];
  const rest: Pair = [0, 0];
  for (const axis of AXES) {
    if (Math.abs(free[axis] - from[axis]) <= 2 * obstacles.scene.slack) start[axis] = free[axis];
    const left = by[axis] - (free[axis] - start[axis]);
    if (left * Math.sign(by[axis]) > 0) rest[axis] = left;
  }
  const end = slide(obstacles, free, rest, sides);
  for (const axis of AXES) {
    if (start[axis] === free[axis]) continue;
    if (rest[axis] === 0) end[axis] = start[axis] + by[axis];
    else if ((end[axis] - start[axis]) * Math.sign(by[axis]) < 0) end[axis] = start[axis];
  }
  return end;
}
