import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";

const schema = z.object({
  /** A save that has no file to write also downloads one. */
  downloads: z.boolean(),
});
const records = defineRecords(app.database, { kind: "editor/preferences", schema });

export const preferences = signal<z.infer<typeof schema>>({ downloads: true });

export async function loadPreferences(): Promise<void> {
  preferences.value = (await records.get("all")) ?? preferences.value;
}

records.onChange(loadPreferences);

export function changePreferences(change: Partial<z.infer<typeof schema>>): void {
  const before = preferences.peek();
  preferences.value = { ...before, ...change };
  records.update("all", (stored = before) => ({ ...stored, ...change }));
}
