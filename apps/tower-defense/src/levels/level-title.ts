import { asCopy, titleOfFile } from "@gridcade/game-kit";
import { words } from "../words/index.js";

export function shippedTitle(fileName: string): string | undefined {
  const stem = fileName.replace(/\.tdl$/i, "");
  const { levelNames } = words();
  return Object.hasOwn(levelNames, stem) ? levelNames[stem] : undefined;
}

/** The format has no title, so a level is called after its file. */
export function levelTitle(fileName: string): string {
  const copy = asCopy(fileName);
  const original = copy && shippedTitle(copy.of);
  return original ? `${original} ${copy.number}` : (shippedTitle(fileName) ?? titleOfFile(fileName));
}
