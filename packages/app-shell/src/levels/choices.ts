import { type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod";
import { announceChange, onLibraryChange } from "../storage/other-tabs.js";
import { defineRecords } from "../storage/records.js";

/** Levels are named as `<shelf>/<file name>`. */
const schema = z.object({ default: z.string().optional(), hidden: z.array(z.string()) });
type Choices = z.infer<typeof schema>;

export interface LevelChoices {
  readonly current: ReadonlySignal<Choices>;
  load(): Promise<void>;
  change(change: Partial<Choices>): Promise<void>;
}

export function levelId({ shelf, name }: { readonly shelf: string; readonly name: string }): string {
  return `${shelf}/${name}`;
}

/** Which level a game starts with, and which it leaves out of its list. Any app of the origin may set them. */
export function defineLevelChoices(app: string): LevelChoices {
  const records = defineRecords(`${app}/map-list`, 1, schema);
  const current = signal<Choices>({ hidden: [] });
  const load = async (): Promise<void> => {
    current.value = (await records.get("all")) ?? current.value;
  };
  onLibraryChange(load);
  return {
    current,
    load,
    async change(change) {
      await load();
      current.value = { ...current.value, ...change };
      await records.put("all", current.value);
      announceChange();
    },
  };
}
