import { titleOfFile } from "@gridcade/app-shell";
import { words } from "../words/index.js";

/** The format has no title, so a level is called after its file. */
export function levelTitle(fileName: string): string {
  const stem = fileName.replace(/\.tdl$/i, "");
  const { levelNames } = words();
  return Object.hasOwn(levelNames, stem) ? (levelNames[stem] as string) : titleOfFile(fileName);
}
