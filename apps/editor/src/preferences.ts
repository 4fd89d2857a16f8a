import { defineRecords } from "@gridcade/app-shell";
import { signal } from "@preact/signals";
import * as z from "zod";

const schema = z.object({
  /** A save that has no file to write also downloads one. */
  downloads: z.boolean(),
});
const records = defineRecords("editor/preferences", 1, schema);

export const preferences = signal<z.infer<typeof schema>>({ downloads: true });

export async function loadPreferences(): Promise<void> {
  preferences.value = (await records.get("all")) ?? preferences.value;
}

export function changePreferences(change: Partial<z.infer<typeof schema>>): void {
  preferences.value = { ...preferences.value, ...change };
  records.put("all", preferences.value);
}
