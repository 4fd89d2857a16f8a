import { Damage } from "../damage.js";
import { ENTRY, MAX_INFLATED_BYTES } from "../model.js";
import { listFiles } from "./unzip.js";
import type { ZipEntry } from "./zip-directory.js";

const OWN_NAMES: readonly string[] = Object.values(ENTRY);

/** The archive's entries by the names that they have in a clean map, however it was zipped. */
export function findEntries(bytes: Uint8Array): Map<string, ZipEntry> {
  const files = listFiles(bytes, ".ehm", MAX_INFLATED_BYTES);

  // A map that was zipped with its folder starts where its grid is.
  const [folder = "", other] = files
    .filter(({ name }) => /(?:^|\/)map\.dat$/i.test(name))
    .map(({ name }) => name.slice(0, -ENTRY.grid.length))
    .sort((a, b) => a.split("/").length - b.split("/").length);
  if (other !== undefined && other !== folder && other.split("/").length === folder.split("/").length) {
    throw new Damage(
      "several-maps",
      `the archive holds a map in ${folder} and another in ${other}`,
      "zip one at a time",
    );
  }

  const entries = new Map<string, ZipEntry>();
  for (const entry of files) {
    const inside = entry.name.startsWith(folder) ? entry.name.slice(folder.length) : entry.name;
    const name = OWN_NAMES.includes(inside.toLowerCase()) ? inside.toLowerCase() : inside;
    if (entries.has(name)) throw new Damage("repeated-entry", `${name}: the archive holds it twice`);
    entries.set(name, { ...entry, name });
  }
  return entries;
}
