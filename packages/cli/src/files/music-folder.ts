import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { BUILT_IN_MUSIC, findMusic } from "@gridcade/game-tower-defense/check";

const listings = new Map<string, string[]>();

function filesUnder(gameFolder: string): string[] {
  try {
    const files = readdirSync(join(gameFolder, "music"), { recursive: true, encoding: "utf8" });
    return files.filter((file) => /\.wav$/i.test(file)).map((file) => `music/${file.replaceAll(sep, "/")}`);
  } catch {
    return [];
  }
}

/** The tower defence's own folder has the game's tracks too, which are composed by its build and have no files. */
function builtInUnder(gameFolder: string): string[] {
  try {
    const { name } = JSON.parse(readFileSync(join(gameFolder, "package.json"), "utf8"));
    return name === "@gridcade/tower-defense" ? [...BUILT_IN_MUSIC.keys()] : [];
  } catch {
    return [];
  }
}

function tracksUnder(gameFolder: string): string[] {
  const tracks =
    listings.get(gameFolder) ?? [...new Set([...filesUnder(gameFolder), ...builtInUnder(gameFolder)])].sort();
  listings.set(gameFolder, tracks);
  return tracks;
}

/** `music/` sits beside the `levels/` folder that holds the level; or beside the level's own folder, or the level. */
export function tracksFor(levelPath: string): string[] {
  const folder = dirname(resolve(levelPath));
  let levels = folder;
  while (basename(levels).toLowerCase() !== "levels" && dirname(levels) !== levels) levels = dirname(levels);
  return (dirname(levels) === levels ? [dirname(folder), folder] : [dirname(levels)]).flatMap(tracksUnder);
}

export function hasMusic(levelPath: string, musicPath: string, exactly = false): boolean {
  const track = findMusic(musicPath, tracksFor(levelPath));
  return track !== undefined && (!exactly || track.normalize() === musicPath.normalize());
}

/** For a process that outlives a change to a music folder. */
export function forgetMusic(): void {
  listings.clear();
}
