import type { Seed } from "@gridcade/random";
import type { Seated } from "../game.js";

export const REPLAY_FORMAT = "gridcade-replay";
/** The newest. It is written only for a replay with a `start`, which a reader of version 1 would misplay. */
export const REPLAY_VERSION = 2;
/** How deep a file's lists and objects may be nested. */
export const DEEPEST = 100;
/** One line of a file gives the same commands on any number of ticks. */
export const MAX_COMMANDS_A_TICK = 1000;

/** The same commands, given on `count` ticks in a row. Ticks count from 1. */
export type CommandRun<Command> = readonly [tick: number, count: number, commands: readonly Seated<Command>[]];

/** A state that no commands are known to lead to, as when the rules were edited in the middle of a game. */
export interface StoredStart {
  /** How many ticks had run before it. */
  readonly tick: number;
  /** What the game's `save` gave, as a snapshot holds it. */
  readonly state: unknown;
}

/** All that it takes to play a game again. It is JSON data. */
export interface Replay<Command = unknown, Setup = unknown> {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: Seed;
  readonly setup: Setup;
  /** `hashState` of the setup, part of which may leave no mark on the state. A replay without it still plays. */
  readonly setupHash?: string;
  /** With one, its ticks count from this state and not from `init`, so it is no proof that a level can be won. */
  readonly start?: StoredStart;
  readonly ticks: number;
  readonly commands: readonly CommandRun<Command>[];
  readonly hashEvery: number;
  /** Of the state and the commands so far: at tick 0, at each multiple of `hashEvery`, and at the last tick. */
  readonly hashes: readonly string[];
}

const NO_COMMANDS: readonly never[] = [];

export function commandsAt<Command>(replay: Replay<Command>, tick: number): readonly Seated<Command>[] {
  let low = 0;
  let high = replay.commands.length - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const [first, count, commands] = replay.commands[middle] as CommandRun<Command>;
    if (tick < first) high = middle - 1;
    else if (tick >= first + count) low = middle + 1;
    else return commands;
  }
  return NO_COMMANDS;
}

/** The recorded hash, on the ticks that have one. */
export function hashAt(replay: Replay, tick: number): string | undefined {
  const recorded = tick % replay.hashEvery === 0 || tick === replay.ticks;
  return recorded ? replay.hashes[Math.ceil(tick / replay.hashEvery)] : undefined;
}
