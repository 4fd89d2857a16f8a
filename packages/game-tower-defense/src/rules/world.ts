import { createRandom, nextInt } from "@gridcade/random";
import { type Board, layoutBoard } from "@gridcade/tdl-parser";
import type { WaveScript } from "@gridcade/wave-scheduler";
import { type Leg, legsOf, traceRoad } from "./road.js";
import type { Setup } from "./setup.js";
import { type FigureTable, tabulateFigures } from "./tower-figures.js";
import { type Arrival, wavesOf } from "./waves.js";

/** What never changes in a game. Its size follows the path's length, never the board's area. */
export interface World extends Setup {
  readonly figures: FigureTable;
  readonly board: Board;
  readonly legs: readonly Leg[];
  /** The sides that each road tile joins, by `y * board.width + x`. */
  readonly road: ReadonlyMap<number, number>;
  readonly script: WaveScript<Arrival>;
  readonly plantSeed: number;
}

export function buildWorld(setup: Setup): World {
  const { level, numbers } = setup;
  const board = layoutBoard(level);
  // From the path alone, so that a designer who tunes the waves or the gold keeps the same trees.
  const path = level.path.map(({ length, direction }) => `${length}${direction}`).join("");
  const plantSeed = nextInt(createRandom(path, "plants"), 0, 0x7fffffff);
  return {
    ...setup,
    figures: tabulateFigures(numbers),
    board,
    legs: legsOf(board),
    road: traceRoad(board),
    script: { waves: wavesOf(setup, plantSeed), firstBreak: numbers.firstBreak, laterBreak: numbers.laterBreak },
    plantSeed,
  };
}
