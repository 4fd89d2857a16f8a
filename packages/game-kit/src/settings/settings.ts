import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { Database } from "../storage/database.js";
import { defineRecords } from "../storage/records.js";

export interface SettingValues {
  /** A language tag. Absent: the browser's. */
  readonly language?: string;
  /** From 0 to 1. */
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
  /** Absent: the system's. */
  readonly reducedMotion?: boolean;
  /** By app, the actions that the player has bound again. */
  readonly keys: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
}

/** They are shared by all the apps of one database, and follow what other tabs choose. */
export interface Settings {
  readonly current: ReadonlySignal<SettingValues>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  load(): Promise<void>;
  /** Give a function where the change depends on what there is: it is also asked about what is stored. */
  change(change: Partial<SettingValues> | ((now: SettingValues) => Partial<SettingValues>)): Promise<void>;
}

const volume = z.number().check(z.gte(0), z.lte(1));
const schema = z.object({
  language: z.optional(z.string()),
  music: volume,
  effects: volume,
  muted: z.boolean(),
  reducedMotion: z.optional(z.boolean()),
  keys: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
});
const DEFAULTS: SettingValues = { music: 0.6, effects: 0.8, muted: false, keys: {} };
const ID = "all";

export function createSettings(database: Database): Settings {
  const records = defineRecords<SettingValues>(database, { kind: "settings", schema });
  const current = signal(DEFAULTS);
  let changes = 0;

  async function load(): Promise<void> {
    const before = changes;
    const stored = await records.get(ID);
    if (stored && changes === before) current.value = stored;
  }

  records.onChange(load);
  return {
    current,
    reducedMotion: computed(
      () => current.value.reducedMotion ?? matchMedia("(prefers-reduced-motion: reduce)").matches,
    ),
    load,
    async change(change) {
      const changed = (now: SettingValues): SettingValues => ({
        ...now,
        ...(typeof change === "function" ? change(now) : change),
      });
      const [before, turn] = [current.peek(), ++changes];
      current.value = changed(before);
      const stored = await records.update(ID, (now = before) => changed(now));
      if (stored && turn === changes) current.value = stored;
    },
  };
}
