import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "../app.js";
import { randomId } from "../random-id.js";
import { clipFromBytes, clipToBytes, type Stamp } from "./model/index.js";

const schema = z.object({ name: z.string(), at: z.number(), bytes: z.custom<Uint8Array>(ArrayBuffer.isView) });
const records = defineRecords(app.database, { kind: "editor/stamp", schema });

export interface SavedStamp extends Readonly<z.infer<typeof schema>> {
  readonly id: string;
}

/** The latest first. They serve every map. */
export const savedStamps = signal<readonly SavedStamp[]>([]);

/** By id: what a stamp holds never changes. */
const opened = new Map<string, Stamp | undefined>();

/** Held by its middle. None if its bytes have been damaged. */
export function openStamp({ id, bytes }: SavedStamp): Stamp | undefined {
  if (!opened.has(id)) {
    const stamp = clipFromBytes(bytes);
    opened.set(id, stamp && { ...stamp, handle: { x: Math.floor(stamp.width / 2), y: Math.floor(stamp.height / 2) } });
  }
  return opened.get(id);
}

export async function loadStamps(): Promise<void> {
  const stored = [...(await records.all())].map(([id, record]) => ({ ...record, id }));
  savedStamps.value = stored.sort((a, b) => b.at - a.at);
}

/** Keeps up with other tabs, until the function that it returns is called. */
export function followStamps(): () => void {
  loadStamps();
  return records.onChange(loadStamps);
}

/** @throws Refusal if no map's sheet could hold its tiles. */
export function saveStamp(name: string, stamp: Stamp): Promise<void> {
  return records.put(randomId(), { name, at: Date.now(), bytes: clipToBytes(stamp) }).then(loadStamps);
}

/** One that another tab has deleted stays deleted. */
export function renameStamp({ id }: SavedStamp, name: string): Promise<void> {
  return records.update(id, (stored) => stored && { ...stored, name }).then(loadStamps);
}

/** Gives the function that brings it back. */
export async function deleteStamp({ id, ...record }: SavedStamp): Promise<() => Promise<void>> {
  await records.delete(id);
  await loadStamps();
  return () => records.update(id, (stored) => stored ?? record).then(loadStamps);
}
