import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { createSaves, defineRecords, type Save } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "./app.js";
import { olderSaves } from "./older-saves.js";
import { entryIn, slotOf } from "./title/catalog.js";
import { words } from "./words/index.js";

/** The first map's title and `resultId`, as they were when the game began. */
const details = z.object({ title: z.string(), resultId: z.string(), hatched: z.number() });
export type Details = z.infer<typeof details>;

/** Of a save that knows only its first map's hash. If play has changed since, that stands in for a fingerprint. */
function placeOf(hash: string): { slot: string; fingerprint?: string } {
  const slot = slotOf(hash);
  const entry = entryIn(slot);
  return { slot, fingerprint: entry?.hash === hash || entry?.resultId === hash ? entry.fingerprint : hash };
}

export const saves = createSaves(app.database, eggHunter, { details, older: olderSaves(app, placeOf) });
export const results = defineRecords(app.database, {
  kind: "egg-hunter/result",
  schema: z.object({ hatched: z.int() }),
});

export function describeSave({ details: { title, hatched } }: Save<Details>): string {
  return `${title} · ${words().hatchedCount(hatched)}`;
}

export function recordResult(resultId: string, hatched: number): void {
  results.update(resultId, (best) => (best && best.hatched >= hatched ? best : { hatched }));
}
