import { asCopy, distinctTitles, language, type ShelvedFile, titleOfFile } from "@gridcade/app-shell";
import { printable } from "@gridcade/diagnostics";
import type { Meta } from "@gridcade/eggmap";

type Titled = Pick<ShelvedFile, "shelf" | "name" | "formerNames"> & { readonly facts?: { readonly meta: Meta } };

export function titleOfMap(name: string, meta: Meta | undefined): string {
  const title = meta?.titles?.[language.value] ?? meta?.title;
  return title?.trim() ? printable(title) : titleOfFile(name);
}

const written = ({ name, facts }: Titled): string => titleOfMap(name, facts?.meta);

/** A title stays in the file through a rename or a copy, and may then be another map's. */
function ownTitle(map: Titled, all: readonly Titled[]): string {
  const { name, formerNames } = map;
  const title = written(map);
  // A new map takes its name for its title, which then follows the name.
  if (formerNames.some((former) => title === printable(former.replace(/\.ehm$/i, "")))) return titleOfFile(name);
  if (formerNames.length === 0 || !all.some((other) => other !== map && written(other) === title)) return title;
  const copy = asCopy(name);
  return copy && formerNames.includes(copy.of) ? `${title} ${copy.number}` : titleOfFile(name);
}

/** What each map is listed as, in the player's language. No two are alike. */
export function titlesOf<Entry extends Titled>(maps: readonly Entry[]): Map<Entry, string> {
  return distinctTitles(maps, (map) => ownTitle(map, maps));
}
