import type { NewFileOptions } from "../../format.js";
import { JobWorker, type Spawn } from "../../workers/job-worker.js";
import type { Jobs } from "./background/jobs.js";
import { checkSettings } from "./edits/properties.js";
import { checkSize } from "./edits/resize.js";
import type { Kit } from "./sheets/kit.js";

/** The file of a new map, made in a worker. Rejects with a `Refusal` for a size past the limits, or too long a title. */
export async function createMap(options: NewFileOptions, kit: Kit, spawn: Spawn): Promise<Uint8Array> {
  checkSize({ width: options.columns, height: options.rows }, options.generated ? 8 : 1);
  checkSettings({ title: options.title });
  return new JobWorker<Jobs>(spawn).runOnce((jobs) => jobs.create(options, kit));
}
