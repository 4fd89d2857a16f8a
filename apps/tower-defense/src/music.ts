import { printable } from "@gridcade/diagnostics";
import { addToLibrary, type FileProblems, fetchContent, refusal } from "@gridcade/game-kit";
import { BUILT_IN_MUSIC, findMusic } from "@gridcade/game-tower-defense/check";
import { DEFAULT_MUSIC_PATH } from "@gridcade/tdl-parser/internal";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { app, assets } from "./app.js";
import { words } from "./words/index.js";

const MAX_MUSIC_BYTES = 128 * 1024 * 1024;

/** The tracks that the player has added. */
export const ownTracks = signal<readonly { readonly name: string; readonly hash: string }[]>([]);
let servedPaths: readonly string[] = [];
const BUILT_IN_PATHS = [...BUILT_IN_MUSIC.keys()];
const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export async function listTracks(served: readonly string[]): Promise<void> {
  servedPaths = served.filter((path) => path.startsWith("music/"));
  ownTracks.value = await app.library.list("wav");
}

/** The player's own comes first, then the folder's, then the game's. A picked file has no folder, so it answers for any path that ends in its name. */
export function trackFor(path: string): { hash: string } | string | undefined {
  const names = ownTracks.value.map(({ name }) => name);
  return (
    ownTracks.value[names.indexOf(findMusic(nameOf(path), names) ?? "")] ??
    findMusic(path, servedPaths) ??
    findMusic(path, BUILT_IN_PATHS)
  );
}

/** A file's bytes, or the name of one of the game's own. */
async function readTrack(path: string): Promise<Uint8Array | string | undefined> {
  const track = trackFor(path);
  if (typeof track !== "string") return track && app.library.read(track.hash);
  return servedPaths.includes(track) ? fetchContent(track).catch(() => undefined) : BUILT_IN_MUSIC.get(track);
}

export async function addTrack(file: File): Promise<FileProblems | "skipped" | undefined> {
  const { name, size } = file;
  if (size > MAX_MUSIC_BYTES) return refusal(name, "file-too-large", "the music is larger than the limit of 128 MiB");
  if ((await file.slice(8, 12).text()) !== "WAVE")
    return refusal(name, "music-not-wav", "the music must be a .wav file that holds WAVE audio");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const shipped = [...BUILT_IN_PATHS, ...servedPaths].map(nameOf);
  return (await addToLibrary(app, "wav", { name, bytes }, shipped)) ? undefined : "skipped";
}

/** Plays a level's track, or the default one if it is missing or damaged. It follows tracks that come and go. */
export function useMusic(path: string = DEFAULT_MUSIC_PATH, plays = true): void {
  const audible = plays && !app.replaying.value;
  const track = trackFor(path) ?? trackFor(DEFAULT_MUSIC_PATH);
  useEffect(() => {
    if (!audible) return;
    let wanted = true;
    readTrack(path).then(async (own) => {
      if (!wanted || (own && (await assets.music(own)))) return;
      const fallback = path === DEFAULT_MUSIC_PATH ? undefined : await readTrack(DEFAULT_MUSIC_PATH);
      // If the default fails too, it is the browser's audio that is off, and not this file that is wrong.
      if (wanted && fallback && (await assets.music(fallback)) && own instanceof Uint8Array)
        app.notify(words().musicDamaged(printable(path)));
    });
    return () => {
      wanted = false;
      assets.music();
    };
  }, [audible, ...(typeof track === "string" ? [track, servedPaths.includes(track)] : [track?.hash, false])]);
}
