import type { Seated } from "../game.js";
import { hashState } from "./hash.js";
import { type CommandRun, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.js";

const HASH_EVERY = 30;

/** Folds a tick's commands into those before, so that a changed input shows even if it leaves no mark on the state. */
export function chainCommands(chain: string, tick: number, commands: readonly unknown[]): string {
  return commands.length === 0 ? chain : hashState([chain, tick, commands]);
}

export function checkpoint(chain: string, saved: unknown): string {
  return hashState([chain, saved]);
}

export interface Recorder<Command, Setup> {
  /** Call it after each tick. */
  record(commands: readonly Seated<Command>[]): void;
  replay(): Replay<Command, Setup>;
}

export function createRecorder<Command, Setup>(
  start: Pick<Replay<Command, Setup>, "game" | "rulesVersion" | "seed" | "setup">,
  save: () => unknown,
): Recorder<Command, Setup> {
  const runs: CommandRun<Command>[] = [];
  const hashes = [checkpoint("", save())];
  let ticks = 0;
  let chain = "";
  let previous = "";
  return {
    record(commands) {
      ticks++;
      const text = commands.length > 0 ? JSON.stringify(commands) : "";
      const last = runs.at(-1);
      if (last && text && text === previous) runs[runs.length - 1] = [last[0], last[1] + 1, last[2]];
      else if (text) runs.push([ticks, 1, JSON.parse(text)]);
      previous = text;
      chain = chainCommands(chain, ticks, commands);
      if (ticks % HASH_EVERY === 0) hashes.push(checkpoint(chain, save()));
    },
    replay: () => ({
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      ...start,
      ticks,
      commands: [...runs],
      hashEvery: HASH_EVERY,
      hashes: ticks % HASH_EVERY === 0 ? [...hashes] : [...hashes, checkpoint(chain, save())],
    }),
  };
}
