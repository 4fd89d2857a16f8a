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
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import { replays } from "../replays.js";
import { catalog, describeLevel, refreshCatalog } from "./catalog.js";

const MAX_MUSIC_BYTES = 128 * 1024 * 1024;

/** Adds picked or dropped levels and music to the library, shows what is wrong with any, and plays a lone level. */
export async function openFiles(files: File[]): Promise<void> {
  const replay = files.find(({ name }) => /\.json$/i.test(name));
  if (replay && files.length === 1) {
    const fault = await replays.open(replay);
    problems.value = fault ? [fault] : [];
    return;
  }
  const faults = await openEach(files, (file) => (isMusic(file) ? addMusic(file) : addLevel(file)));
  await refreshCatalog();
  problems.value = faults;
  const added = files.length - faults.length;

  const levels = files.filter((file) => !isMusic(file)).map(({ name }) => name);
  const entry =
    faults.length === 0 &&
    levels.length === 1 &&
    catalog.value.find(({ shelf, name }) => shelf === "library" && name === levels[0]);
  if (!entry) {
    if (added > 0) notify(shellWords().filesAdded(added));
    return;
  }
  go("play", entry.shelf, entry.name);
  mentionWarnings(entry);
}

function isMusic({ name }: File): boolean {
  return /\.(?:wav|mp3|ogg|flac|m4a)$/i.test(name);
}

async function addLevel(file: File): Promise<FileProblems | undefined> {
  const bytes = await readPicked(file, MAX_SOURCE_BYTES);
  const entry = describeLevel("library", file.name, bytes);
  if (!entry.level) return entry;
  await addFile("tdl", file.name, bytes);
  return undefined;
}

async function addMusic(file: File): Promise<FileProblems | undefined> {
  const refuse = (code: string, message: string): FileProblems => ({
    name: file.name,
    diagnostics: [{ severity: "error", code, message }],
  });
  if (file.size > MAX_MUSIC_BYTES) return refuse("file-too-large", "the music is larger than the limit of 128 MiB");
  if ((await file.slice(8, 12).text()) !== "WAVE")
    return refuse("music-not-wav", "the music must be a .wav file that holds WAVE audio");
  await addFile("wav", file.name, new Uint8Array(await file.arrayBuffer()));
  return undefined;
}
