import type { Seated } from "../game.js";
import { hashState } from "../state/hash.js";
import { isWhole } from "./recordable.js";
import type { CommandRun, Replay } from "./replay.js";

const HASH_EVERY = 30;
const HASH_LENGTH = 16;

/** Folds a tick's commands into the running hash of all before, so that a change to one that had no effect shows too. */
export function chainCommands(chain: string, tick: number, commands: readonly unknown[]): string {
  return commands.length === 0 ? chain : hashState([chain, tick, commands]);
}

export function checkpoint(chain: string, saved: unknown): string {
  return hashState([chain, saved]);
}

/**
 * The ticks of a replay so far. Its past is text, which is shared, stored and loaded with no work for each tick in it.
 */
export interface Recording<Command> {
  /** The runs of commands but the last, in JSON, each followed by a comma. */
  readonly commands: string;
  /** It may still grow. */
  readonly last: CommandRun<Command> | null;
  readonly hashEvery: number;
  /** End to end: that of tick 0, and of each multiple of `hashEvery`. */
  readonly hashes: string;
  /** The commands so far, hashed. */
  readonly chain: string;
}

export function startRecording<Command>(saved: unknown): Recording<Command> {
  return { commands: "", last: null, hashEvery: HASH_EVERY, hashes: checkpoint("", saved), chain: "" };
}

/** Of a replay that has been played to its end, where its commands hashed to `chain`. */
export function recordingOf<Command>(replay: Replay<Command>, chain: string): Recording<Command> {
  const { ticks, commands, hashEvery, hashes } = replay;
  return {
    commands: commands
      .slice(0, -1)
      .map((run) => `${JSON.stringify(run)},`)
      .join(""),
    last: commands.at(-1) ?? null,
    hashEvery,
    hashes: hashes.slice(0, Math.floor(ticks / hashEvery) + 1).join(""),
    chain,
  };
}

/** By its outline alone, so that a long game loads as fast as a short one. `verifyReplay` proves the rest. */
export function isRecordingOf(tick: number, recording: Recording<unknown> | null): boolean {
  const { commands, last, hashEvery = 0, hashes, chain } = recording ?? {};
  return (
    typeof commands === "string" &&
    (last === null || Array.isArray(last)) &&
    typeof chain === "string" &&
    isWhole(hashEvery, 1) &&
    typeof hashes === "string" &&
    hashes.length === HASH_LENGTH * (Math.floor(tick / hashEvery) + 1)
  );
}

/** The recording after one more tick, with commands that nothing else holds. */
export function record<Command>(
  before: Recording<Command>,
  tick: number,
  given: readonly Seated<Command>[],
  save: () => unknown,
): Recording<Command> {
  const { hashEvery } = before;
  let { commands, last, hashes, chain } = before;
  if (given.length > 0) {
    const goesOn = last && last[0] + last[1] === tick && JSON.stringify(last[2]) === JSON.stringify(given);
    if (last && !goesOn) commands += `${JSON.stringify(last)},`;
    last = last && goesOn ? [last[0], last[1] + 1, last[2]] : [tick, 1, given];
    chain = chainCommands(chain, tick, given);
  }
  if (tick % hashEvery === 0) hashes += checkpoint(chain, save());
  return { commands, last, hashEvery, hashes, chain };
}

/** What a replay that ends at `ticks` holds of its recording. */
export function ticksOf<Command>(
  { commands, last, hashEvery, hashes, chain }: Recording<Command>,
  ticks: number,
  save: () => unknown,
): Pick<Replay<Command>, "ticks" | "commands" | "hashEvery" | "hashes"> {
  const listed = Array.from({ length: hashes.length / HASH_LENGTH }, (_, at) =>
    hashes.slice(at * HASH_LENGTH, (at + 1) * HASH_LENGTH),
  );
  if (ticks % hashEvery !== 0) listed.push(checkpoint(chain, save()));
  return { ticks, commands: last ? JSON.parse(`[${commands}${JSON.stringify(last)}]`) : [], hashEvery, hashes: listed };
}
