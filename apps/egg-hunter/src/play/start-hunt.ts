import { contentHash, type FileProblems, notify } from "@gridcade/app-shell";
import { autosaveId, openSave, restart, saves } from "../progress.js";
import { allMaps, filesFor, shelves } from "../title/catalog.js";
import { words } from "../words/index.js";
import { Hunt, type HuntOptions } from "./hunt.js";

/** What a slot holds: its autosave, or what is wrong with it; or a new game on its map, if there is none. */
export async function contentsOf(
  slot: string,
): Promise<Pick<HuntOptions, "files" | "saved"> | FileProblems | undefined> {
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
  return opened ?? (files && { files });
}

export function startHunt(options: HuntOptions): Hunt | FileProblems {
  try {
    return new Hunt(options);
  } catch (error) {
    return {
      name: options.files[0]?.name ?? "",
      diagnostics: [{ severity: "error", code: "bad-image", message: (error as Error).message }],
    };
  }
}
