import { printable } from "@gridcade/diagnostics";
import type { Meta } from "@gridcade/eggmap";
import { asCopy, type CatalogEntry, titleOfFile } from "@gridcade/game-kit";
import { app } from "../app.js";
import type { MapFacts } from "./map-files.js";

type Titled = CatalogEntry<MapFacts>;

export function titleOfMap(name: string, meta: Meta | undefined): string {
  const title = meta?.titles?.[app.languages.current.value] ?? meta?.title;
  return title?.trim() ? printable(title) : titleOfFile(name);
}

const written = ({ name, level }: Titled): string => titleOfMap(name, level?.meta);

/** A title stays in the file through a rename or a copy, and may then be another map's. */
export function ownTitle(map: Titled, all: readonly Titled[]): string {
  const { name, formerNames } = map;
  const title = written(map);
  // A new map takes its name for its title, which then follows the name.
  if (formerNames.some((former) => title === printable(former.replace(/\.ehm$/i, "")))) return titleOfFile(name);
  if (formerNames.length === 0 || !all.some((other) => other !== map && written(other) === title)) return title;
  const copy = asCopy(name);
  return copy && formerNames.includes(copy.of) ? `${title} ${copy.number}` : titleOfFile(name);
}
