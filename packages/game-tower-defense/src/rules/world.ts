import { createRandom, nextInt } from "@gridcade/random";
import { type Board, type Level, layoutBoard, type Spawn } from "@gridcade/tdl-parser";
import type { WaveScript } from "@gridcade/wave-scheduler";
import type { Numbers } from "./numbers.js";
import { type Leg, legsOf, traceRoad } from "./road.js";
import { type FigureTable, tabulateFigures } from "./tower-figures.js";

/** What never changes in a game. Its size follows the path's length, never the board's area. */
export interface World {
  readonly level: Level;
  readonly numbers: Numbers;
  readonly figures: FigureTable;
  readonly board: Board;
  readonly legs: readonly Leg[];
  /** The sides that each road tile joins, by `y * board.width + x`. */
  readonly road: ReadonlyMap<number, number>;
  readonly script: WaveScript<Spawn>;
  readonly plantSeed: number;
}

export function buildWorld(level: Level, numbers: Numbers): World {
  const board = layoutBoard(level);
  // From the path alone, so that a designer who tunes the waves or the gold keeps the same trees.
  const path = level.path.map(({ length, direction }) => `${length}${direction}`).join("");
  return {
    level,
    numbers,
    figures: tabulateFigures(numbers),
    board,
    legs: legsOf(board),
    road: traceRoad(board),
    script: { waves: level.waves, firstBreak: numbers.firstBreak, laterBreak: numbers.laterBreak },
    plantSeed: nextInt(createRandom(path, "plants"), 0, 0x7fffffff),
  };
}
