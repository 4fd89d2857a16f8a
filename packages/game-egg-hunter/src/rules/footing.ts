import type { EggMap } from "@gridcade/eggmap";
import { createMover } from "@gridcade/grid-collision";
import { gridOf, MOVEMENT } from "./movement.js";

export type Footing = "ground" | "sea" | "blocked";

/** Whether the player can stand on a cell, and if not, why. It looks at that cell alone, so any size of map is cheap. */
export function footingAt(map: EggMap, x: number, y: number): Footing {
  const cell = y * map.width + x;
  const layers = map.layers.map((cells) => cells.subarray(cell, cell + 1));
  const { outcome } = createMover(gridOf({ ...map, width: 1, height: 1, layers }), MOVEMENT.foot).move(0, 0, 0, 0);
  return outcome === "moved" ? "ground" : outcome === "met" ? "blocked" : "sea";
}
