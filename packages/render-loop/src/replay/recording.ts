import type { Seated } from "../game.js";
import { hashState } from "../state/hash.js";
import { isWhole } from "./recordable.js";
import type { CommandRun, Replay, StoredStart } from "./replay.js";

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
  /** Its ticks count from here. */
  readonly start?: StoredStart;
}

export function startRecording<Command>(saved: unknown, start?: StoredStart): Recording<Command> {
  const hashes = checkpoint("", saved);
  return { commands: "", last: null, hashEvery: HASH_EVERY, hashes, chain: "", ...(start && { start }) };
}

/** Of a replay that has been played to its end, where its commands hashed to `chain`. */
export function recordingOf<Command>(replay: Replay<Command>, chain: string): Recording<Command> {
  const { ticks, commands, hashEvery, hashes, start } = replay;
  return {
    commands: commands
      .slice(0, -1)
      .map((run) => `${JSON.stringify(run)},`)
      .join(""),
    last: commands.at(-1) ?? null,
    hashEvery,
    hashes: hashes.slice(0, Math.floor(ticks / hashEvery) + 1).join(""),
    chain,
    ...(start && { start }),
  };
}

/** By its outline alone, so that a long game loads as fast as a short one. `verifyReplay` proves the rest. */
export function isRecordingOf(tick: number, recording: Recording<unknown> | null): boolean {
  const { commands, last, hashEvery = 0, hashes, chain, start } = recording ?? {};
  const first = start?.tick ?? 0;
  return (
    typeof commands === "string" &&
    (last === null || Array.isArray(last)) &&
    typeof chain === "string" &&
    isWhole(hashEvery, 1) &&
    isWhole(first, 0, tick) &&
    typeof hashes === "string" &&
    hashes.length === HASH_LENGTH * (Math.floor((tick - first) / hashEvery) + 1)
  );
}

/** The recording after one more tick, with commands that nothing else holds. */
export function record<Command>(
  before: Recording<Command>,
  gameTick: number,
  given: readonly Seated<Command>[],
  save: () => unknown,
): Recording<Command> {
  const { hashEvery, start } = before;
  const tick = gameTick - (start?.tick ?? 0);
  let { commands, last, hashes, chain } = before;
  if (given.length > 0) {
    const goesOn = last && last[0] + last[1] === tick && JSON.stringify(last[2]) === JSON.stringify(given);
    if (last && !goesOn) commands += `${JSON.stringify(last)},`;
    last = last && goesOn ? [last[0], last[1] + 1, last[2]] : [tick, 1, given];
    chain = chainCommands(chain, tick, given);
  }
  if (tick % hashEvery === 0) hashes += checkpoint(chain, save());
  const after = { commands, last, hashEvery, hashes, chain };
  return start ? { ...after, start } : after;
}

/** What a replay that ends at this tick of the game holds of its recording. */
export function ticksOf<Command>(
  { commands, last, hashEvery, hashes, chain, start }: Recording<Command>,
  gameTick: number,
  save: () => unknown,
): Pick<Replay<Command>, "start" | "ticks" | "commands" | "hashEvery" | "hashes"> {
  const ticks = gameTick - (start?.tick ?? 0);
  const listed = Array.from({ length: hashes.length / HASH_LENGTH }, (_, at) =>
    hashes.slice(at * HASH_LENGTH, (at + 1) * HASH_LENGTH),
  );
  if (ticks % hashEvery !== 0) listed.push(checkpoint(chain, save()));
  const runs = last ? JSON.parse(`[${commands}${JSON.stringify(last)}]`) : [];
  return { ...(start && { start }), ticks, commands: runs, hashEvery, hashes: listed };
}
