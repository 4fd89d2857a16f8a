import {
  addFile,
  type FileProblems,
  go,
  mentionWarnings,
  notify,
  openEach,
  problems,
  readPicked,
  shellWords,
} from "@gridcade/app-shell";
import { decodeEggMap } from "@gridcade/eggmap";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { replays } from "../replays.js";
import { allMaps, refreshCatalog } from "./catalog.js";

async function addMap(file: File): Promise<FileProblems | undefined> {
  const bytes = await readPicked(file, MAX_FILE_BYTES);
  const { map, diagnostics } = decodeEggMap(bytes);
  if (!map) return { name: file.name, diagnostics };
  await addFile("ehm", file.name, bytes);
  return undefined;
}

/** Adds picked or dropped maps to the library, shows what is wrong with any, and plays a lone one. */
export async function openFiles(files: File[]): Promise<void> {
  const lone = files.length === 1 ? files[0] : undefined;
  if (lone && /\.json$/i.test(lone.name)) {
    problems.value = await openEach(files, replays.open);
    return;
  }
  const faults = await openEach(files, addMap);
  await refreshCatalog();
  problems.value = faults;
  const added = files.length - faults.length;
  if (added === 0) return;

  const entry = allMaps.value.find(({ shelf, name }) => shelf === "library" && name === lone?.name);
  if (entry) {
    go("play", entry.hash);
    mentionWarnings(entry);
  } else {
    notify(shellWords().filesAdded(added));
  }
}
