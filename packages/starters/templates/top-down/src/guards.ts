import type { Cell } from "@gridcade/grid-collision";
import { pick, type Random } from "@gridcade/random";
import type { World } from "./world";

// In cells and ticks.
const WALK_TICKS = 34;
const CHASE_TICKS = 16;
const REST_TICKS = 70;
const LANTERN = { radius: 4, angle: Math.PI / 2 };

/** It is on its way from one cell to the next, `ticks` of `pace` along. */
export interface Guard {
  from: Cell;
  to: Cell;
  ticks: number;
  pace: number;
  facing: Cell;
  goal: Cell;
  isChasing: boolean;
}

export function newGuard(post: Cell): Guard {
  return { from: post, to: post, ticks: 0, pace: REST_TICKS, facing: { x: 0, y: 1 }, goal: post, isChasing: false };
}

/** Its middle, `fraction` of the way from the last tick to this one. */
export function placeOf({ from, to, ticks, pace }: Guard, fraction = 1): Cell {
  const share = (ticks + fraction) / pace;
  return { x: from.x + (to.x - from.x) * share + 0.5, y: from.y + (to.y - from.y) * share + 0.5 };
}

/** Works out what its lantern lights. Ask `world.sight.sees(cell)` then. */
export function look({ sight }: World, { to, facing }: Guard): void {
  sight.computeCone(to, { ...LANTERN, facing });
}

/** One tick of a guard's round. It gives true when the guard first sees a thief. */
export function patrol(world: World, guard: Guard, thieves: Cell[], random: Random): boolean {
  const wasChasing = guard.isChasing;
  look(world, guard);
  const seen = thieves.find((thief) => world.sight.sees(thief));
  if (seen) Object.assign(guard, { goal: seen, isChasing: true });

  if (++guard.ticks >= guard.pace) {
    const here = guard.to;
    const next = world.paths.find(here, guard.goal)?.cells[1];
    if (next) {
      const facing = { x: next.x - here.x, y: next.y - here.y };
      Object.assign(guard, {
        from: here,
        to: next,
        ticks: 0,
        pace: guard.isChasing ? CHASE_TICKS : WALK_TICKS,
        facing,
      });
    } else {
      // It has arrived: it rests, then goes to another room.
      const goal = pick(random, world.posts);
      Object.assign(guard, { from: here, ticks: 0, pace: seen ? 1 : REST_TICKS, goal, isChasing: seen !== undefined });
    }
  }
  return guard.isChasing && !wasChasing;
}
