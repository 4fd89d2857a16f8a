import { checkLevel } from "@gridcade/game-tower-defense/check";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import type { LevelInput } from "../files/level-inputs.js";
import { hasMusic } from "../files/music-folder.js";
import type { CheckedFile } from "./checked-file.js";

export function check({ path, origin, settings, read }: LevelInput): CheckedFile {
  const bytes = read(MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { level, diagnostics, source } = checkLevel(bytes, {
    ...settings,
    hasMusic: origin === "piped" ? undefined : (music) => hasMusic(path, music, settings.portable),
  });
  return { path, diagnostics, source, level };
}
