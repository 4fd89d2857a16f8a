import { contentHash, defineRecords, type FileProblems, go, problems, readContent } from "@gridcade/app-shell";
import { decodeSave, type MapFile, type SavedGame } from "@gridcade/game-egg-hunter/rules";
import { signal } from "@preact/signals";
import * as z from "zod";

// Whatever is wrong with a record, it stays in the list, where loading it says that it is damaged.
const text = z.string().catch("");
const number = z.number().catch(0);
const saveSchema = z.preprocess(Object, z.object({ name: text, map: text, at: number, hatched: number, text }));
export type SaveRecord = z.infer<typeof saveSchema>;

/** A record for each save, so that one that is damaged harms no other. An autosave has no name. */
export const saves = defineRecords("egg-hunter/save", 1, saveSchema);
export const bestResults = defineRecords("egg-hunter/result", 1, z.object({ hatched: z.int() }));

/** A game's slot is the hash of the map that it started on, and each slot has one autosave. */
export const autosaveId = (slot: string): string => `auto-${slot}`;
export const namedSaveId = (name: string): string => `named-${name}`;

/** Raised to start the game screen again on the slot that it is on. */
export const attempt = signal(0);

export async function openSave(record: SaveRecord): Promise<{ game: SavedGame; files: MapFile[] } | FileProblems> {
  const name = record.name || record.map;
  const { game, diagnostics } = decodeSave(record.text);
  if (!game) return { name, diagnostics };
  const files: MapFile[] = [];
  for (const map of game.maps) {
    const bytes = await readContent(map.hash);
    if (!bytes || contentHash(bytes) !== map.hash) {
      const message = `the copy of ${map.name} that this save was made with is missing or damaged`;
      return { name, diagnostics: [{ severity: "error", code: "save-damaged", message }] };
    }
    files.push({ name: map.name, bytes });
  }
  return { game, files };
}

/** The game on screen stops saving when `attempt` moves on, so it cannot overwrite what is put in its slot here. */
export function restart(slot: string, from?: SaveRecord): void {
  if (from) saves.put(autosaveId(slot), { ...from, name: "", at: Date.now() });
  else saves.delete(autosaveId(slot));
  attempt.value++;
}

/** False, with the reason on show, if the save cannot be used. */
export async function loadSave(record: SaveRecord): Promise<boolean> {
  const opened = await openSave(record);
  if (!("game" in opened)) {
    problems.value = [opened];
    return false;
  }
  const slot = opened.game.maps[0]?.hash ?? "";
  restart(slot, record);
  go("play", slot);
  return true;
}
