export { createPairFinder, type PairFinder } from "./boxes/pair-finder.js";
export { type Box, overlaps, sweep } from "./boxes/sweep.js";
export type { CellSize } from "./cell-size.js";
export type { Cone } from "./cone.js";
export { createFieldOfView, type FieldOfView } from "./field-of-view.js";
export { createFlood, type Flood, findRegions, type Regions } from "./flood.js";
export {
  type BlockedGrid,
  type Cell,
  cellAt,
  cellIndex,
  type GridShape,
  type StepOptions,
  shortestOffset,
  type WeightedGrid,
} from "./grid.js";
export {
  createMover,
  type Layer,
  type LayeredGrid,
  type Move,
  type MovementRule,
  type Mover,
  type Presence,
} from "./movement.js";
export { type MoveBoxOptions, type MovedBox, moveBox } from "./moving/move-box.js";
export type { Hit, PlatformGrid, Solid } from "./moving/obstacles.js";
export { createDistanceField, type DistanceField } from "./paths/distance-field.js";
export type { Path } from "./paths/path.js";
export { createPathfinder, type Pathfinder, type RangeOptions } from "./paths/pathfinder.js";
export { castRay, hasLineOfSight, type Point, type RayHit, type RayOptions } from "./rays.js";
