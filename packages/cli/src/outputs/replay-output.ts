import { encodeReplay, hashState, parseReplay, type Replay } from "@gridcade/render-loop";
import type { Output } from "./guard.js";
import { notOurs, stampOf } from "./stamp.js";

/** Of the values and not the text, which git and formatters lay out anew. */
function stampOfReplay(replay: Replay): string {
  return stampOf(hashState({ ...replay, stamp: undefined }));
}

export function replayOutput(path: string, replay: Replay): Output {
  const stamped: Replay & { stamp?: string } = { ...replay, stamp: stampOfReplay(replay) };
  function lossOf(file: Uint8Array): string | undefined {
    const old: typeof stamped | undefined = parseReplay(file).replay;
    if (!old) return "it is not a replay";
    const kept = new Map(Object.entries(stamped));
    const holdsNoMore = Object.entries(old).every(
      ([key, value]) => JSON.stringify(value) === JSON.stringify(kept.get(key)),
    );
    return holdsNoMore || old.stamp === stampOfReplay(old) ? undefined : notOurs("playtest");
  }
  return { path, data: Buffer.from(encodeReplay(stamped)), lossOf };
}
