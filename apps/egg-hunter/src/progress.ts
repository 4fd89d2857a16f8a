import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { createSaves, defineRecords, type Save } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "./app.js";
import { olderSaves } from "./older-saves.js";
import { slotOf } from "./title/catalog.js";
import { words } from "./words/index.js";

/** The first map's title and `resultId`, as they were when the game began. */
const details = z.object({ title: z.string(), resultId: z.string(), hatched: z.number() });
export type Details = z.infer<typeof details>;

export const saves = createSaves(app.database, eggHunter, { details, older: olderSaves(app, slotOf) });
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
