import { chance, createRandom, nextInt, pick, type Seed } from "@gridcade/random";
import type { Level } from "@gridcade/tdl-parser";
import { drawRoad, ROAD_SHAPES, type RoadShape } from "./roads.js";

export type Land = Required<Pick<Level, "path" | "padding" | "water" | "plants">>;

/** It comes from the seed alone, so a seed is the same place at every difficulty. */
export function landscapeOf(seed: Seed): { shape: RoadShape; land: Land } {
  const random = createRandom(seed, "landscape");
  const shape = pick(random, ROAD_SHAPES);
  const path = drawRoad(shape, random);
  const water = chance(random, 0.5);
  // Where the road runs along the shore, towers stand on one side of it only.
  const side = (): number => (water && chance(random, 0.3) ? 0 : 1);
  const padding = { top: 1, bottom: side(), left: side(), right: side() };
  return { shape, land: { path, padding, water, plants: nextInt(random, 0, 2) === 0 ? 1 : 2 } };
}
