import type { Diagnostic } from "@gridcade/diagnostics";
import { encodeReplay, hashState, MAX_REPLAY_BYTES, parseReplay, type Replay } from "@gridcade/render-loop";
import { type Output, writeOutput } from "./guard.js";
import { notOurs, stampOf } from "./stamp.js";

/** Of the values and not the text, which git and formatters lay out anew. */
function stampOfReplay(replay: Replay): string {
  return stampOf(hashState({ ...replay, stamp: undefined }));
}

function replayOutput(path: string, replay: Replay, command: string): Output {
  const stamped: Replay & { stamp?: string } = { ...replay, stamp: stampOfReplay(replay) };
  function lossOf(file: Uint8Array): string | undefined {
    const old: typeof stamped | undefined = parseReplay(file).replay;
    if (!old) return "it is not a replay";
    const kept = new Map(Object.entries(stamped));
    const holdsNoMore = Object.entries(old).every(
      ([key, value]) => JSON.stringify(value) === JSON.stringify(kept.get(key)),
    );
    return holdsNoMore || old.stamp === stampOfReplay(old) ? undefined : notOurs(command);
  }
  return { path, data: Buffer.from(encodeReplay(stamped)), lossOf };
}

/** Gives the fault, if there is one. */
export async function saveReplay(
  path: string,
  replay: Replay,
  command: string,
  force?: boolean,
): Promise<Diagnostic | undefined> {
  const output = replayOutput(path, replay, command);
  const fault: Diagnostic | undefined =
    output.data.length > MAX_REPLAY_BYTES
      ? { severity: "error", code: "unwritable", message: "it is larger than a replay may be" }
      : await writeOutput(output, force);
  return fault && { ...fault, message: `the replay ${path} is not saved: ${fault.message}` };
}
