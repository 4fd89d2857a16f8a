import type { Seed } from "@gridcade/random";
import {
  dungeon,
  type GameEvent,
  NUMBERS,
  type Numbers,
  SHEPHERD,
  type State,
  TRAPPER,
  viewFor,
} from "../rules/index.js";
import type { Bot } from "./bot.js";

export interface MatchResult {
  readonly escaped: boolean;
  readonly floor: number;
  readonly ticks: number;
}

export interface MatchOptions {
  /** Without one, no order is given. */
  readonly shepherd?: Bot;
  readonly trapper?: Bot;
  readonly numbers?: Numbers;
  readonly onEvent?: (event: GameEvent, state: State) => void;
}

/** Plays to the end, which hunger makes sure of. */
export function playMatch(seed: Seed, { shepherd, trapper, numbers = NUMBERS, onEvent }: MatchOptions): MatchResult {
  const state = dungeon.init({ numbers, trapper: trapper !== undefined, lesson: false }, seed, dungeon.rulesVersion);
  while (state.outcome === "playing") {
    const commands = [
      ...(shepherd?.decide(viewFor(state, SHEPHERD)) ?? []).map((command) => ({ ...command, seat: SHEPHERD })),
      ...(trapper?.decide(viewFor(state, TRAPPER)) ?? []).map((command) => ({ ...command, seat: TRAPPER })),
    ];
    dungeon.step(state, commands, (event) => onEvent?.(event, state));
  }
  return { escaped: state.outcome === "escaped", floor: state.floor.number, ticks: state.tick };
}
