import { filesIn, type ProjectFile, refuseClashes } from "./folder.js";
import type { Layout } from "./layout.js";

const SOUND = /\.(?:wav|mp3|ogg|opus|m4a|aac|flac|webm)$/i;

export function findSounds(layout: Layout): ProjectFile[] {
  const sounds = filesIn(layout, "sounds").filter(({ path }) => SOUND.test(path));
  refuseClashes(
    "sound",
    sounds.map((file) => [file.name, file]),
  );
  return sounds;
}
