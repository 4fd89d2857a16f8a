import { readdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

function tracksUnder(gameFolder: string): string[] {
  try {
    const files = readdirSync(join(gameFolder, "music"), { recursive: true, encoding: "utf8" });
    return files.filter((file) => /\.wav$/i.test(file)).map((file) => `music/${file.replaceAll(sep, "/")}`);
  } catch {
    return [];
  }
}

/** The tracks that `hasMusic` would find for a level, read afresh: they come and go while an editor is open. */
export function tracksFor(levelPath: string): string[] {
  const folder = dirname(levelPath);
  let levels = folder;
  while (basename(levels).toLowerCase() !== "levels" && dirname(levels) !== levels) levels = dirname(levels);
  const places = dirname(levels) === levels ? [dirname(folder), folder] : [dirname(levels)];
  return places.flatMap(tracksUnder).sort();
}
