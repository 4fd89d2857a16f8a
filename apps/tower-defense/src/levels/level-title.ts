import { printable } from "@gridcade/diagnostics";
import { words } from "../words/index.js";

/** The format has no title, so a level is called after its file: "2-old_orchard.tdl" is "Old orchard". */
export function levelTitle(fileName: string): string {
  const stem = fileName.replace(/\.tdl$/i, "");
  const { levelNames } = words();
  if (Object.hasOwn(levelNames, stem)) return levelNames[stem] as string;
  const title = printable(stem)
    .replace(/[-_\s]+/g, " ")
    .trim();
  return title.charAt(0).toUpperCase() + title.slice(1) || printable(fileName);
}
