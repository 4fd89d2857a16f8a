import { createSaves, defineRecords, type SavedSession } from "@gridcade/game-kit";
import type { StageView } from "@gridcade/game-kit/excalibur";
import { type Command, type Setup, type State, towerDefense } from "@gridcade/game-tower-defense/rules";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";
import { olderSaves } from "./older-saves.js";

/** A game's stars go to the level as it was when the game began. */
const details = z.object({ resultId: z.string() });
export type Session = SavedSession<State, Command, Setup, z.infer<typeof details>, unknown, StageView<State>>;
export const saves = createSaves(app.database, towerDefense, { details, older: olderSaves(app.database) });

const schema = z.object({ stars: z.int().min(1).max(3) });
const records = defineRecords(app.database, { kind: "tower-defense/result", schema });
/** The best wins, by their level's `resultId` in their mode. */
export const results = signal<ReadonlyMap<string, { stars: number }>>(new Map());

export async function loadResults(): Promise<void> {
  results.value = await records.all();
}
records.onChange(loadResults);

export function recordWin(resultId: string, stars: number): Promise<void> {
  return records.update(resultId, (best) => (best && best.stars >= stars ? best : { stars })).then(loadResults);
}
