import type { Diagnostic } from "@gridcade/diagnostics";
import { hashState } from "@gridcade/render-loop";
import * as z from "zod";
import { MOST_MAPS, numbersSchema, RULES_VERSION } from "./numbers.js";
import { snapshotSchema } from "./snapshot.js";

const FORMAT = "gridcade-egg-hunter-save";
const VERSION = 1;

const schema = z.object({
  /** A save names its maps by content hash, and does not hold them. */
  maps: z
    .array(z.object({ name: z.string(), hash: z.string() }))
    .min(1)
    .max(MOST_MAPS),
  numbers: numbersSchema,
  snapshot: snapshotSchema,
});

export type SavedGame = z.infer<typeof schema>;

/** Reads the text of an `egg-hunter/save` record. */
export function decodeSave(text: string): { game?: SavedGame; diagnostics: Diagnostic[] } {
  const refuse = (code: string, message: string): { diagnostics: Diagnostic[] } => ({
    diagnostics: [{ severity: "error", code, message }],
  });
  const damaged = (cause: string): { diagnostics: Diagnostic[] } =>
    refuse("save-damaged", `the save is damaged: ${cause}`);
  let file: { format?: unknown; version?: unknown; rulesVersion?: unknown; checksum?: unknown; game?: unknown };
  try {
    file = Object(JSON.parse(text));
  } catch {
    return damaged("it is cut short, or is no longer valid JSON");
  }
  if (file.format !== FORMAT) return damaged("it does not say what it is");
  const { version, rulesVersion } = file;
  if (typeof version !== "number" || typeof rulesVersion !== "number") return damaged("it has no version");
  if (version > VERSION || rulesVersion > RULES_VERSION) {
    return refuse("save-too-new", "the save comes from a newer version; update to open it");
  }
  const { data, error } = schema.safeParse(file.game);
  if (!data) return damaged(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  return hashState(data) === file.checksum ? { game: data, diagnostics: [] } : damaged("its checksum is wrong");
}
