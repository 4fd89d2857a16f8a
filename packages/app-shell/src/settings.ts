import type { Bindings } from "@gridcade/render-loop";
import { computed, signal } from "@preact/signals";
import * as z from "zod";
import { defineRecords } from "./storage/records.js";

const volume = z.number().min(0).max(1);
const schema = z.object({
  /** Absent: the browser's. */
  language: z.enum(["en", "fr"]).optional(),
  music: volume,
  effects: volume,
  muted: z.boolean(),
  /** Absent: the system's. */
  reducedMotion: z.boolean().optional(),
  /** By app, the actions that the player has bound again. */
  keys: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
});

export type Settings = z.infer<typeof schema>;

const DEFAULTS: Settings = { music: 0.6, effects: 0.8, muted: false, keys: {} };
const records = defineRecords("settings", 1, schema);
const ID = "all";

/** Shared by all the apps of one origin. */
export const settings = signal<Settings>(DEFAULTS);

export async function loadSettings(): Promise<void> {
  settings.value = (await records.get(ID)) ?? DEFAULTS;
}

/** What this page has changed. The rest is stored as it is found, since another tab may have changed it. */
let changed: Partial<Settings> = {};

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  settings.value = { ...settings.value, ...change };
  changed = { ...changed, ...change };
  const stored = await records.get(ID);
  await records.put(ID, { ...(stored ?? settings.value), ...changed });
}

export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? matchMedia("(prefers-reduced-motion: reduce)").matches,
);

/** An app's default bindings, with the player's own over them. */
export function bindingsOf<Action extends string>(app: string, defaults: Bindings<Action>): Bindings<Action> {
  const own = settings.value.keys[app] ?? {};
  return Object.fromEntries(
    Object.entries(defaults).map(([action, keys]) => [action, own[action] ?? keys]),
  ) as Bindings<Action>;
}
