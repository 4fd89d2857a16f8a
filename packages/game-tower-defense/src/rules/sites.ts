import type { Tile } from "@gridcade/tdl-parser";
import type { TowerKind } from "./numbers.js";
import { tileKey } from "./road.js";
import type { State } from "./state.js";
import { groundAt, hasGrass, plantAt, towerAt } from "./terrain.js";
import { figureOf } from "./tower-figures.js";
import type { World } from "./world.js";

/** Enough for a beginner and for quick play. The search also surveys the rest of a longer road. */
const SURVEYED_STEPS = 300;
export const FARTHEST_RANGE = 6;

/** A grass tile near the road. */
export interface Site {
  readonly x: number;
  readonly y: number;
  /** The squared distance to each tile of the road nearby, once for each time that it is walked. */
  readonly road: readonly number[];
}

/** The road's beginning, less any stretch that has no grass beside it. */
function stretchToDefend(world: World): Tile[] {
  const { board, legs } = world;
  if (!hasGrass(world)) return [];
  const grass = (x: number, y: number): boolean => groundAt(world, x, y) === "grass";
  const walked = [board.start];
  let reached = false;
  for (const leg of legs) {
    for (let step = 1; step <= leg.to - leg.from; step++) {
      if (walked.length === SURVEYED_STEPS) return walked;
      const { x, y } = walked.at(-1) as Tile;
      reached ||= grass(x - 1, y) || grass(x + 1, y) || grass(x, y - 1) || grass(x, y + 1);
      if (!reached && walked.length > FARTHEST_RANGE) walked.shift();
      walked.push({ x: leg.x + leg.stepX * step, y: leg.y + leg.stepY * step });
    }
  }
  return walked;
}

/** Whether `surveySites` may leave part of the road out. */
export function isLongRoad({ board }: World): boolean {
  return board.steps >= SURVEYED_STEPS;
}

/** The grass within `near` columns and rows of the road's beginning. */
export function surveySites(world: World, near: number): Site[] {
  const { board } = world;
  const walked = stretchToDefend(world);
  const sites = new Map<number, Site>();
  for (const tile of walked) {
    for (let y = tile.y - near; y <= tile.y + near; y++) {
      for (let x = tile.x - near; x <= tile.x + near; x++) {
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

/** How much of a tile a tower watches, from its squared distance. One at the edge of the range counts in part. */
export function shareInRange(squared: number, range: number): number {
  return Math.min(1, Math.max(0, range + 0.5 - Math.sqrt(squared)));
}

/** How many tiles of road a tower of this range would watch. */
export function coverage(site: Site, range: number): number {
  let tiles = 0;
  for (const squared of site.road) tiles += shareInRange(squared, range);
  return tiles;
}

/** The free tile from which a new tower would watch the most road. */
export function bestTileFor(state: State, kind: TowerKind): Tile | undefined {
  const range = figureOf(state.world.numbers, kind, "range", 0);
  const [best] = surveySites(state.world, 2)
    .filter(({ x, y }) => !towerAt(state, x, y) && plantAt(state, x, y) !== "tree")
    .sort((a, b) => coverage(b, range) - coverage(a, range));
  return best && { x: best.x, y: best.y };
}
