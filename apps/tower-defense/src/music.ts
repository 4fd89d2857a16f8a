import { assets, notify } from "@gridcade/app-shell";
import { printable } from "@gridcade/diagnostics";
import { DEFAULT_MUSIC_PATH } from "@gridcade/tdl-parser/internal";
import { readTrack } from "./title/catalog.js";
import { words } from "./words/index.js";

/** Plays a level's track, or the default one if it is missing or damaged. Returns the function that stops it. */
export function playMusic(path: string = DEFAULT_MUSIC_PATH): () => void {
  let wanted = true;
  const start = async (): Promise<void> => {
    const own = await readTrack(path);
    if (!wanted || (own && (await assets.sound.music(own)))) return;
    const fallback = path === DEFAULT_MUSIC_PATH ? undefined : await readTrack(DEFAULT_MUSIC_PATH);
    // If the default fails too, it is the browser's audio that is off, and not this file that is wrong.
    if (wanted && fallback && (await assets.sound.music(fallback)) && own)
      notify(words().musicDamaged(printable(path)));
  };
  start();
  return () => {
    wanted = false;
    assets.sound.music();
  };
}
