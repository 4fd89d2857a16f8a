import { hashState } from "@gridcade/render-loop";
import { type Level, layoutBoard } from "@gridcade/tdl-parser";
import { kindOf } from "./numbers.js";

/** Stands for all of a level that affects play: not its music, its flowers, or how its file is written. */
export function fingerprintOf(level: Level): string {
  const { width, height, land, start } = layoutBoard(level);
  return hashState([
    level.life,
    level.money,
    level.path.map(({ length, direction }) => [length, direction]),
    [width, height, land.x, land.y, land.width, land.height, start.x, start.y],
    level.plants === 2,
    level.waves.map((wave) => wave.flatMap(({ id, delay }) => [kindOf(id), delay])),
  ]);
}
