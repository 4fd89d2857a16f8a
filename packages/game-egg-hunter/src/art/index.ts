import type { SpriteSource } from "@gridcade/asset-build/sources";
import { aliens } from "./characters/alien.js";
import { ducks } from "./characters/ducks.js";
import { fences } from "./land/fence.js";
import { grounds, verges } from "./land/ground.js";
import { piers } from "./land/pier.js";
import { ponds } from "./land/pond.js";
import { rails } from "./land/rail.js";
import { seas } from "./land/sea.js";
import { trails } from "./land/trail.js";
import { effects } from "./overlay/effects.js";
import { emblems } from "./overlay/emblems.js";
import { icons } from "./overlay/icons.js";
import { buildings } from "./scenery/buildings.js";
import { decor } from "./scenery/decor.js";
import { obstacles } from "./scenery/obstacles.js";
import { trees } from "./scenery/trees.js";
import { eggs } from "./things/eggs.js";
import { incubators } from "./things/incubator.js";
import { passages } from "./things/passages.js";
import { vehicles } from "./things/vehicles.js";

export { pixelsPerTile } from "./studio/page.js";

/** What maps are made of: each tile's frames, as SVG documents of 64 x 64 px. */
export const drawings: Readonly<Record<string, readonly string[]>> = {
  ...seas,
  ...grounds,
  ...ponds,
  ...trails,
  ...rails,
  ...fences,
  ...piers,
  ...decor,
  ...obstacles,
  ...trees,
  ...buildings,
  ...eggs,
  ...incubators,
  ...vehicles,
  ...passages,
  ...aliens,
  ...ducks,
};

/** What the view draws over a map: verges, effects, icons and emblems. */
export const sprites: readonly SpriteSource[] = [...verges, ...effects, ...icons, ...emblems];
