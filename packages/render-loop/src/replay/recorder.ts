import type { Seated } from "../game.js";
import { hashState } from "./hash.js";
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.js";

const HASH_EVERY = 30;

/** Folds a tick's commands into those before, so that a changed input shows even if it leaves no mark on the state. */
export function chainCommands(chain: string, tick: number, commands: readonly unknown[]): string {
  return commands.length === 0 ? chain : hashState([chain, tick, commands]);
}

export function checkpoint(chain: string, saved: unknown): string {
  return hashState([chain, saved]);
}

export interface Recorder<Command, Setup> {
  /** Call it after each tick, with commands that nothing else holds. */
  record(commands: readonly Seated<Command>[]): void;
  replay(): Replay<Command, Setup>;
}

type Start<Command, Setup> = Pick<Replay<Command, Setup>, "game" | "rulesVersion" | "seed" | "setup">;

/** Records from the first tick; or, given a whole replay and its `chain` of commands, from its last. */
export function createRecorder<Command, Setup>(
  start: Start<Command, Setup> & Partial<Replay<Command, Setup>>,
  save: () => unknown,
  chain = "",
): Recorder<Command, Setup> {
  const { game, rulesVersion, seed, setup, hashEvery = HASH_EVERY } = start;
  let { ticks = 0, setupHash } = start;
  const runs = [...(start.commands ?? [])];
  const hashes = start.hashes?.slice(0, Math.floor(ticks / hashEvery) + 1) ?? [checkpoint(chain, save())];
  let latest = JSON.stringify(runs.at(-1)?.[2]);
  return {
    record(commands) {
      ticks++;
      if (commands.length > 0) {
        const text = JSON.stringify(commands);
        const last = runs.at(-1);
        if (last && text === latest && last[0] + last[1] === ticks)
          runs[runs.length - 1] = [last[0], last[1] + 1, last[2]];
        else runs.push([ticks, 1, commands]);
        latest = text;
      }
      chain = chainCommands(chain, ticks, commands);
      if (ticks % hashEvery === 0) hashes.push(checkpoint(chain, save()));
    },
    replay() {
      // Once: a setup may hold megabytes of maps, and a game saves itself every few seconds.
      setupHash ??= hashState(setup);
      return {
        format: REPLAY_FORMAT,
        version: REPLAY_VERSION,
        game,
        rulesVersion,
        seed,
        setup,
        setupHash,
        ticks,
        commands: [...runs],
        hashEvery,
        hashes: ticks % hashEvery === 0 ? [...hashes] : [...hashes, checkpoint(chain, save())],
      };
    },
  };
}
