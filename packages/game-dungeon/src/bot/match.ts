import type { Seed } from "@gridcade/random";
import { type Bot, sampleInputs } from "@gridcade/render-loop";
import {
  type Command,
  dungeon,
  type GameEvent,
  NUMBERS,
  type Numbers,
  type SeatView,
  type State,
} from "../rules/index.js";

export interface MatchResult {
  readonly escaped: boolean;
  readonly floor: number;
  readonly ticks: number;
}

export interface MatchOptions {
  /** Without one, no order is given. */
  readonly shepherd?: Bot<Command, SeatView>;
  readonly trapper?: Bot<Command, SeatView>;
  readonly numbers?: Numbers;
  readonly onEvent?: (event: GameEvent, state: State) => void;
}

/** Plays to the end, which hunger makes sure of. */
export function playMatch(seed: Seed, { shepherd, trapper, numbers = NUMBERS, onEvent }: MatchOptions): MatchResult {
  const state = dungeon.init({ numbers, trapper: trapper !== undefined, lesson: false }, seed, dungeon.rulesVersion);
  const bots = [shepherd, trapper].filter((bot) => bot !== undefined);
  while (state.outcome === "playing")
    dungeon.step(state, sampleInputs(dungeon, bots, state, state.tick), (event) => onEvent?.(event, state));
  return { escaped: state.outcome === "escaped", floor: state.floor.number, ticks: state.tick };
}
