import { printable } from "@gridcade/diagnostics";
import type { Seed } from "@gridcade/random";
import type { Game } from "../game.js";
import { hashState } from "../state/hash.js";
import { fromTaggedJson, toTaggedJson } from "../state/tagged-json.js";
import { isWhole } from "./recordable.js";
import { isRecordingOf, type Recording } from "./recording.js";

const FORMAT = "gridcade-snapshot";
/** The newest. It is written only where the recording has a `start`. */
const VERSION = 2;

/** A moment of a game, to go on from with no need to play up to it. It is JSON data, and does not hold the setup. */
export interface Snapshot<Command = unknown> {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: Seed;
  /** `hashState` of the setup, if that is JSON. */
  readonly setupHash?: string;
  readonly tick: number;
  /** What the game's `save` gave, with tags for what JSON has no form for. */
  readonly state: unknown;
  readonly stateHash: string;
  /** In a recorded game: what its replay needs to reach this moment. */
  readonly recording?: Recording<Command>;
}

type Moment<Command> = Omit<Snapshot<Command>, "format" | "version" | "state" | "stateHash">;

export function takeSnapshot<Command>(
  saved: unknown,
  { setupHash, recording, ...moment }: Moment<Command>,
): Snapshot<Command> {
  // First, as it names what is not plain data.
  const stateHash = hashState(saved);
  return {
    format: FORMAT,
    version: recording?.start ? VERSION : 1,
    ...moment,
    ...(setupHash && { setupHash }),
    state: toTaggedJson(saved),
    stateHash,
    ...(recording && { recording }),
  };
}

function damaged(cause: string): TypeError {
  return new TypeError(`the snapshot is damaged: ${cause}`);
}

/**
 * A copy of what the game's `save` gave.
 *
 * @throws if the snapshot is damaged, too new, or of another game.
 */
export function savedIn(snapshot: Snapshot, game: Pick<Game<unknown>, "name" | "rulesVersion">): unknown {
  if (snapshot?.format !== FORMAT) throw new TypeError("this is not a snapshot: give what run.snapshot() returned");
  const { version, rulesVersion, seed, tick, recording } = snapshot;
  if (!isWhole(version, 1)) throw damaged('"version" is not a whole number');
  if (version > VERSION)
    throw new RangeError(`this snapshot's format is version ${version}, and ${VERSION} is the newest known`);
  if (snapshot.game !== game.name)
    throw new TypeError(
      `this is a snapshot of "${printable(String(snapshot.game).slice(0, 40))}", not of "${game.name}"`,
    );
  if (!isWhole(rulesVersion, 1) || !isWhole(tick, 0)) throw damaged('"rulesVersion" or "tick" is not a whole number');
  if (rulesVersion > game.rulesVersion)
    throw new RangeError(`this snapshot needs rules of version ${rulesVersion}, not ${game.rulesVersion}`);
  if (typeof seed !== "string" && typeof seed !== "number") throw damaged('"seed" is neither a number nor text');
  if (recording !== undefined && !isRecordingOf(tick, recording))
    throw damaged("its recording does not reach its tick");
  try {
    const saved = fromTaggedJson(snapshot.state);
    if (hashState(saved) === snapshot.stateHash) return saved;
  } catch {
    // A state that cannot be read has no hash either.
  }
  throw damaged("its state does not have its hash");
}
