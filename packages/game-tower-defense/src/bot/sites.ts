import { type Leg, tileKey } from "../rules/road.js";
import { groundAt } from "../rules/terrain.js";
import type { World } from "../rules/world.js";

// On a longer road, a defence of its beginning is as good as any.
const SURVEYED_STEPS = 300;
const NEAR = 2;
const FARTHEST_RANGE = 6;

/** A grass tile near the road. */
export interface Site {
  readonly x: number;
  readonly y: number;
  /** The squared distance to each tile of the road nearby, once for each time that it is walked. */
  readonly road: readonly number[];
}

export function surveySites(world: World): Site[] {
  const { board, legs } = world;
  const walked = [board.start];
  for (let index = 0; index < legs.length && walked.length < SURVEYED_STEPS; index++) {
    const { x, y, stepX, stepY, from, to } = legs[index] as Leg;
    for (let step = 1; step <= to - from && walked.length < SURVEYED_STEPS; step++) {
      walked.push({ x: x + stepX * step, y: y + stepY * step });
    }
  }

  const sites = new Map<number, Site>();
  for (const tile of walked) {
    for (let y = tile.y - NEAR; y <= tile.y + NEAR; y++) {
      for (let x = tile.x - NEAR; x <= tile.x + NEAR; x++) {
        if (groundAt(world, x, y) !== "grass" || sites.has(tileKey(board, x, y))) continue;
        const road = walked
          .map((other) => (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y))
          .filter((squared) => squared <= FARTHEST_RANGE * FARTHEST_RANGE);
        sites.set(tileKey(board, x, y), { x, y, road });
      }
    }
  }
  return [...sites.values()];
}

/** How many tiles of road a tower of this range would watch. One at the edge of the range counts in part. */
export function coverage(site: Site, range: number): number {
  let tiles = 0;
  for (const squared of site.road) tiles += Math.min(1, Math.max(0, range + 0.5 - Math.sqrt(squared)));
  return tiles;
}
