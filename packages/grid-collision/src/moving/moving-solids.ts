import { type Axis, across, flushAgainst, flushBefore, type Pair, pairOf } from "./flush.js";
import type { Obstacles, PlacedSolid, Scene } from "./obstacles.js";
import { type Sides, sideOf } from "./slide.js";
import { slideOut } from "./way-out.js";

/** A solid before its move, and the move. */
export interface MovingSolid extends PlacedSolid {
  readonly by: Pair;
  /** It was given a move, if only of 0. */
  readonly isPlatform: boolean;
}

interface Push {
  readonly solid: MovingSolid;
  readonly time: number;
  readonly axis: Axis;
  readonly direction: number;
  /** Where the push leaves the box on that axis. */
  readonly to: number;
}

/** Whether a box rests on a solid's top. */
function standsOn({ size, slack, drop }: Scene, at: Pair, solid: PlacedSolid): boolean {
  const level = Math.abs(at[1] + size[1] - solid.at[1]) <= slack;
  return level && !(drop && solid.oneWay) && footing(at, size, solid) > 0;
}

function footing(at: Pair, size: Pair, solid: PlacedSolid): number {
  return Math.min(at[0] + size[0], solid.at[0] + solid.size[0]) - Math.max(at[0], solid.at[0]);
}

/** Of the solids under a box, the one that rises most, and then the one that has most of its feet. */
export function carrierOf(scene: Scene, at: Pair, solids: readonly MovingSolid[]): MovingSolid | undefined {
  let best: MovingSolid | undefined;
  for (const solid of solids) {
    if (!standsOn(scene, at, solid)) continue;
    const lead = best ? best.by[1] - solid.by[1] || footing(at, scene.size, solid) - footing(at, scene.size, best) : 1;
    if (lead > 0) best = solid;
  }
  return best;
}

/** Takes a box along with the solid under it, as far as what stands still allows. */
export function carry(still: Obstacles, from: Pair, { at, by }: MovingSolid, sides: Sides): Pair {
  return slideTo(still, from, 1, flushBefore(at[1] + by[1], still.scene.size[1]), by[0], sides);
}

/**
 * Lets each solid that meets the box push it, the earliest first. The box goes from `from` to `carried` meanwhile.
 * It is crushed if it cannot end where every push needs it.
 */
export function push(
  still: Obstacles,
  solids: readonly MovingSolid[],
  from: Pair,
  carried: Pair,
  sides: Sides,
): { at: Pair; pushes: Push[]; crushed: boolean } {
  const { scene } = still;
  const pushes: Push[] = [];
  let at = carried;
  for (;;) {
    let first: Push | undefined;
    for (const solid of solids) {
      const next = pushOf(scene, from, at, solid);
      if (next && !(first && first.time <= next.time) && !pushes.some((done) => done.solid === solid)) first = next;
    }
    if (!first) break;
    pushes.push(first);
    at = slideTo(still, at, first.axis, first.to, 0, sides);
  }
  const met = ({ axis, direction, to }: Push): boolean => (to - at[axis]) * direction <= scene.slack;
  for (const { axis, direction, solid } of pushes.filter((one) => !one.solid.oneWay || met(one)))
    sides[sideOf(axis, -direction)] = solid.hit;
  // A one-way platform passes through a box that it cannot lift.
  return { at, pushes, crushed: pushes.some((one) => !one.solid.oneWay && !met(one)) };
}

/** Slides to exactly `to` on one axis, which adding a difference might miss by rounding. */
function slideTo(still: Obstacles, from: Pair, axis: Axis, to: number, byAcross: number, sides: Sides): Pair {
  const end = slideOut(still, from, pairOf(axis, to - from[axis], byAcross), sides);
  const exact = pairOf(axis, to, end[across(axis)]);
  return Math.abs(end[axis] - to) <= still.scene.slack && !still.at(exact) ? exact : end;
}

function pushOf(scene: Scene, from: Pair, to: Pair, solid: MovingSolid): Push | undefined {
  const [x, y] = [meeting(scene, from, to, solid, 0), meeting(scene, from, to, solid, 1)];
  const axis = x.enter > y.enter ? 0 : 1;
  const [{ enter, gap, direction }, other] = axis === 0 ? [x, y] : [y, x];
  if (!(gap >= -scene.slack && enter < 1 && Math.max(enter, 0) < other.leave)) return undefined;
  if (solid.oneWay && (scene.drop || axis === 0 || direction > 0)) return undefined;
  // A solid that slips off the box's corner pushes only until then.
  const start = solid.at[axis] + solid.by[axis] * Math.min(other.leave, 1);
  const place = flushAgainst(direction > 0 ? start + solid.size[axis] : start, scene.size[axis], -direction);
  return (place - to[axis]) * direction > 0 ? { solid, time: enter, axis, direction, to: place } : undefined;
}

/** When a solid and the box overlap on one axis, by more than rounding if they do not close on it. */
function meeting(
  { size, slack }: Scene,
  from: Pair,
  to: Pair,
  solid: MovingSolid,
  axis: Axis,
): { enter: number; leave: number; gap: number; direction: number } {
  const speed = solid.by[axis] - (to[axis] - from[axis]);
  const before = from[axis] - (solid.at[axis] + solid.size[axis]);
  const after = solid.at[axis] - (from[axis] + size[axis]);
  if (Math.abs(speed) <= slack) {
    const leave = Math.max(before, after) < -slack ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    return { enter: -leave, leave, gap: Number.NEGATIVE_INFINITY, direction: 0 };
  }
  const [gap, behind] = speed > 0 ? [before, after] : [after, before];
  const pace = Math.abs(speed);
  return { enter: gap / pace, leave: behind < -slack ? -behind / pace : 0, gap, direction: Math.sign(speed) };
}
