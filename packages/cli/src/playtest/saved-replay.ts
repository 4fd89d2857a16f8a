import type { Diagnostic } from "@gridcade/diagnostics";
import { MAX_REPLAY_BYTES } from "@gridcade/render-loop";
import { readFile } from "../files/read-file.js";
import { saveReplay } from "../outputs/replay-output.js";
import type { LevelResult, Played } from "./result.js";

async function warnIfStale(path: string, isStale: Played["isStale"]): Promise<Diagnostic[]> {
  const bytes = readFile(path, MAX_REPLAY_BYTES, false);
  if (!(bytes instanceof Uint8Array && (await isStale(bytes)))) return [];
  const message = `the replay ${path} is stale: it is not of the level as it stands, and proves nothing about it`;
  return [{ severity: "warning", code: "stale-replay", message, hint: "delete it, or win the level again" }];
}

/** Writes a win's replay to `path`, or else warns if the one that is there is stale. */
export async function withReplay(
  { win, isStale, ...result }: Played,
  path: string | undefined,
  force?: boolean,
): Promise<LevelResult> {
  if (path === undefined) return result;
  const fault = win && (await saveReplay(path, win, "playtest", force));
  if (win && !fault) return { ...result, replay: path };
  const diagnostics = [...result.diagnostics, ...(fault ? [fault] : []), ...(await warnIfStale(path, isStale))];
  return { ...result, diagnostics };
}
