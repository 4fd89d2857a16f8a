import type { Tile } from "@gridcade/tdl-parser";
import { kindOf, TICKS_PER_SECOND } from "../rules/numbers.js";
import { tileKey } from "../rules/road.js";
import { FARTHEST_RANGE, type Site, shareInRange, surveySites } from "../rules/sites.js";
import { groundAt } from "../rules/terrain.js";
import type { World } from "../rules/world.js";
import { PATIENCE } from "./effort.js";

/** How many columns and rows from the road a site may be, at the road's beginning. */
const NEAR_BEGINNING = 4;
/** The same further on, where there is more to choose from. */
const NEAR = 2;
/** Bends are ranked by the road within this distance, which is about a new tower's range. */
const BEND_RADIUS = 2.5;
const BENDS = 200;
/** A road that goes over one tile more often than this gains nothing by it, so that no site's lists grow huge. */
const MOST_PASSES = 64;

/** A site that knows when each tile of its `road` is walked. */
export interface TimedSite extends Site {
  /** How many steps from the start. */
  readonly steps: readonly number[];
}

/** Where to build. All but the beginning is worked out when first asked for, since most levels are won without it. */
export interface RoadSurvey {
  readonly beginning: readonly Site[];
  /** The grass from which the most road is seen, wherever it lies. The best come first, and of equals the earliest. */
  bends(): readonly TimedSite[];
  /** The beginning, the bends, and the grass around them. */
  wholeRoad(): readonly Site[];
  /** The grass beside the road, from one step to another. */
  between(first: number, last: number): TimedSite[];
  siteAt(tile: Tile): TimedSite;
}

/** The road as far as the slowest monster walks before the bot's patience ends. */
interface Route {
  readonly tiles: readonly Tile[];
  /** The steps that arrive on each tile, by its key. */
  readonly passes: ReadonlyMap<number, readonly number[]>;
}

function traceRoute({ board, legs, script, numbers }: World): Route {
  let speed = Number.POSITIVE_INFINITY;
  for (const wave of script.waves)
    for (const { id } of wave) speed = Math.min(speed, numbers.monsters[kindOf(id)].speed);
  const length = (speed * PATIENCE) / TICKS_PER_SECOND;
  const tiles = [board.start];
  for (const { x, y, stepX, stepY, from, to } of legs) {
    for (let step = 1; step <= to - from && tiles.length < length; step++)
      tiles.push({ x: x + stepX * step, y: y + stepY * step });
  }
  const passes = new Map<number, number[]>();
  for (const [step, { x, y }] of tiles.entries()) {
    const steps = passes.get(tileKey(board, x, y));
    if (!steps) passes.set(tileKey(board, x, y), [step]);
    else if (steps.length < MOST_PASSES) steps.push(step);
  }
  return { tiles, passes };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function surveyRoad(world: World): RoadSurvey {
  const { board } = world;
  const beginning = surveySites(world, NEAR_BEGINNING);
  const route = once(() => traceRoute(world));
  const sites = new Map<number, TimedSite>();

  function grassAround(tiles: readonly Tile[], near: number): Tile[] {
    const grass = new Map<number, Tile>();
    for (const tile of tiles) {
      for (let y = tile.y - near; y <= tile.y + near; y++) {
        for (let x = tile.x - near; x <= tile.x + near; x++)
          if (groundAt(world, x, y) === "grass") grass.set(tileKey(board, x, y), { x, y });
      }
    }
    return [...grass.values()];
  }

  function eachPassNear(tile: Tile, radius: number, visit: (step: number, squared: number) => void): void {
    const { passes } = route();
    const reach = Math.floor(radius);
    for (let y = tile.y - reach; y <= tile.y + reach; y++) {
      for (let x = Math.max(0, tile.x - reach); x <= Math.min(board.width - 1, tile.x + reach); x++) {
        const squared = (x - tile.x) * (x - tile.x) + (y - tile.y) * (y - tile.y);
        const steps = squared <= radius * radius && passes.get(tileKey(board, x, y));
        if (steps) for (const step of steps) visit(step, squared);
      }
    }
  }

  function siteAt({ x, y }: Tile): TimedSite {
    const known = sites.get(tileKey(board, x, y));
    if (known) return known;
    const site = { x, y, road: [] as number[], steps: [] as number[] };
    eachPassNear(site, FARTHEST_RANGE, (step, squared) => {
      site.road.push(squared);
      site.steps.push(step);
    });
    sites.set(tileKey(board, x, y), site);
    return site;
  }

  const bends = once(() =>
    grassAround(route().tiles, 1)
      .map((tile) => {
        let seen = 0;
        eachPassNear(tile, BEND_RADIUS, () => seen++);
        return { tile, seen };
      })
      .sort((a, b) => b.seen - a.seen)
      .slice(0, BENDS)
      .map(({ tile }) => siteAt(tile)),
  );

  const wholeRoad = once(() => {
    const all = [...beginning, ...grassAround(bends(), NEAR).map(siteAt)];
    return [...new Map(all.map((site) => [tileKey(board, site.x, site.y), site])).values()];
  });

  const between = (first: number, last: number): TimedSite[] =>
    grassAround(route().tiles.slice(first, last + 1), NEAR).map(siteAt);

  return { beginning, bends, wholeRoad, between, siteAt };
}

/** How many tiles of road a tower would watch of those that lie more than `distance` from the start. */
export function coverageAhead({ road, steps }: TimedSite, range: number, distance: number): number {
  let tiles = 0;
  for (let index = 0; index < road.length; index++)
    if ((steps[index] as number) > distance) tiles += shareInRange(road[index] as number, range);
  return tiles;
}

/** The first step past `distance` that a tower would watch. */
export function nextStepInRange({ road, steps }: TimedSite, range: number, distance: number): number {
  let next = Number.POSITIVE_INFINITY;
  for (const [index, step] of steps.entries())
    if (step > distance && (road[index] as number) <= range * range) next = Math.min(next, step);
  return next;
}
