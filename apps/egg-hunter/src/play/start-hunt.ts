import { contentHash, type FileProblems, notify, problems } from "@gridcade/app-shell";
import { autosaveId, openSave, restart, saves } from "../progress.js";
import { allMaps, filesFor, shelves } from "../title/catalog.js";
import { words } from "../words/index.js";
import { Hunt, type HuntOptions } from "./hunt.js";

/** What a slot holds: its autosave; or a new game on its map, if there is none or it is damaged, which is then said. */
export async function contentsOf(slot: string): Promise<Pick<HuntOptions, "files" | "saved"> | undefined> {
  const record = await saves.get(autosaveId(slot));
  const opened = record && (await openSave(record));
  const entry = allMaps.value.find(({ hash, facts }) => hash === slot && facts);
  const files = entry && filesFor(entry);
  if (opened && "game" in opened) {
    // Without the game's own maps, a new game would lack those that the save has.
    const changed =
      files &&
      !shelves.incomplete.value &&
      String(files.map(({ bytes }) => contentHash(bytes))) !== String(opened.game.maps.map(({ hash }) => hash));
    if (changed) notify(words().mapsChanged, { label: words().restart, run: () => restart(slot) });
    return { files: opened.files, saved: opened.game };
  }
  if (opened) problems.value = [opened];
  return files && { files };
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
