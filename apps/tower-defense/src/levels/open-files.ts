import { addTrack } from "../music.js";
import { replays } from "../replays.js";
import { catalog, playLevel } from "./catalog.js";

/** Takes picked or dropped levels, music and replays. */
export function openFiles(files: File[]): Promise<void> {
  return catalog.openFiles(files, {
    play: (entry) => playLevel(entry),
    replays,
    other: (file) => (/\.(?:wav|mp3|ogg|flac|m4a)$/i.test(file.name) ? addTrack(file) : undefined),
  });
}
