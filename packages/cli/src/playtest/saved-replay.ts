import type { Diagnostic } from "@gridcade/diagnostics";
import { fingerprintOf, type Setup, towerDefense } from "@gridcade/game-tower-defense/rules";
import { hashState, MAX_REPLAY_BYTES, parseReplay, type Replay } from "@gridcade/render-loop";
import { readFile } from "../files/read-file.js";
import { writeOutput } from "../outputs/guard.js";
import { replayOutput } from "../outputs/replay-output.js";

export async function saveReplay(path: string, replay: Replay, force?: boolean): Promise<Diagnostic | undefined> {
  const output = replayOutput(path, replay);
  const fault: Diagnostic | undefined =
    output.data.length > MAX_REPLAY_BYTES
      ? { severity: "error", code: "unwritable", message: "it is larger than a replay may be" }
      : await writeOutput(output, force);
  return fault && { ...fault, message: `the replay ${path} is not saved: ${fault.message}` };
}

function playsAlike(one: Setup, other: Setup): boolean {
  return fingerprintOf(one.level) === fingerprintOf(other.level) && hashState(one.numbers) === hashState(other.numbers);
}

/** A warning if the file at `path` is a replay of something else than `setup`, which a level with errors lacks. */
export function warnIfStale(path: string, setup: Setup | undefined): Diagnostic[] {
  const bytes = readFile(path, MAX_REPLAY_BYTES, false);
  const old = bytes instanceof Uint8Array ? parseReplay(bytes, towerDefense).replay : undefined;
  if (!old || (setup && playsAlike(old.setup, setup))) return [];
  const message = `the replay ${path} is stale: it is not of the level as it stands, and proves nothing about it`;
  return [{ severity: "warning", code: "stale-replay", message, hint: "delete it, or win the level again" }];
}
