import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { findMusic } from "@gridcade/game-tower-defense/check";

const listings = new Map<string, string[]>();

function tracksUnder(gameFolder: string): string[] {
  let tracks = listings.get(gameFolder);
  if (!tracks) {
    try {
      const files = readdirSync(join(gameFolder, "music"), { recursive: true, encoding: "utf8" });
      tracks = files
        .filter((file) => /\.wav$/i.test(file))
        .map((file) => `music/${file.replaceAll(sep, "/")}`)
        .sort();
    } catch {
      tracks = [];
    }
    listings.set(gameFolder, tracks);
  }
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
