import type { Seed } from "@gridcade/random";
import { type Bot, sampleInputs } from "@gridcade/render-loop";
import {
  type Command,
  dungeon,
  type GameEvent,
  NUMBERS,
  type Numbers,
  type SeatView,
  type Setup,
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
  /** The optional rules that are on, as from `setupFor`. */
  readonly rules?: Partial<Setup>;
  readonly onEvent?: (event: GameEvent, state: State) => void;
}

/** Plays to the end, which hunger makes sure of. */
export function playMatch(seed: Seed, options: MatchOptions): MatchResult {
  const { shepherd, trapper, rules, numbers = rules?.numbers ?? NUMBERS, onEvent } = options;
  const setup = { ...rules, numbers, trapper: trapper !== undefined, lesson: false };
  const state = dungeon.init(setup, seed, dungeon.rulesVersion);
  const bots = [shepherd, trapper].filter((bot) => bot !== undefined);
  while (state.outcome === "playing")
    dungeon.step(state, sampleInputs(dungeon, bots, state, state.tick), (event) => onEvent?.(event, state));
  return { escaped: state.outcome === "escaped", floor: state.floor.number, ticks: state.tick };
}
