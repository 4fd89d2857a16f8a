import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";

const records = defineRecords(app.database, { kind: "tower-defense/met", schema: z.object({ at: z.number() }) });

/** The kinds and ranks of monster whose card the player has seen. */
export const met = signal<ReadonlySet<string>>(new Set());

export async function loadMet(): Promise<void> {
  met.value = new Set((await records.all()).keys());
}
records.onChange(loadMet);

export function meet(subject: string): void {
  met.value = new Set([...met.peek(), subject]);
  records.put(subject, { at: Date.now() });
}
