import { type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { Database } from "../storage/database.js";
import { defineRecords } from "../storage/records.js";

/** Levels are named by their `levelId`. */
export interface Choices {
  readonly default?: string;
  readonly hidden: readonly string[];
}

export interface LevelChoices {
  readonly current: ReadonlySignal<Choices>;
  load(): Promise<void>;
  /** `change` is asked about what is stored, which another tab may have changed. */
  change(change: (now: Choices) => Partial<Choices>): Promise<void>;
}

const schema = z.object({ default: z.optional(z.string()), hidden: z.array(z.string()) });

export function levelId({ shelf, name }: { readonly shelf: string; readonly name: string }): string {
  return `${shelf}/${name}`;
}

/** Which level a game starts with, and which it leaves out of its list. Any app of the database may set them. */
export function defineLevelChoices(database: Database, game: string): LevelChoices {
  const records = defineRecords<Choices>(database, { kind: `${game}/map-list`, schema });
  const current = signal<Choices>({ hidden: [] });
  const load = async (): Promise<void> => {
    current.value = (await records.get("all")) ?? current.peek();
  };
  records.onChange(load);
  return {
    current,
    load,
    async change(change) {
      const changed = (now: Choices): Choices => ({ ...now, ...change(now) });
      const before = current.peek();
      current.value = changed(before);
      current.value = (await records.update("all", (now = before) => changed(now))) ?? current.peek();
    },
  };
}
