import { type FileProblems, problems } from "@gridcade/app-shell";
import { allMaps, filesFor } from "../maps/catalog.js";
import { autosaveId, openSave, saves } from "../saves/saves.js";
import { Hunt, type HuntOptions } from "./hunt.js";

/** What a slot holds: its autosave; or a new game on its map, if there is none or it is damaged, which is then said. */
export async function contentsOf(slot: string): Promise<Pick<HuntOptions, "files" | "saved"> | undefined> {
  const record = await saves.get(autosaveId(slot));
  const opened = record && (await openSave(record));
  if (opened && "game" in opened) return { files: opened.files, saved: opened.game };
  if (opened) problems.value = [opened];
  const entry = allMaps.value.find(({ hash, facts }) => hash === slot && facts);
  return entry && { files: filesFor(entry) };
}

export function startHunt(options: HuntOptions): Hunt | FileProblems {
  try {
    return new Hunt(options);
  } catch (error) {
    const code = options.saved ? "save-damaged" : "bad-image";
    return {
      name: options.files[0]?.name ?? "",
      diagnostics: [{ severity: "error", code, message: (error as Error).message }],
    };
  }
}
