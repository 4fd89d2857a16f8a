import type { EggMap } from "@gridcade/eggmap";
import { checkMap, mapsInPlay, nameInPlay } from "@gridcade/game-egg-hunter/check";
import { aliasesOf, fingerprintOf, type MapFile, sameName } from "@gridcade/game-egg-hunter/rules";
import type { CatalogEntry, LevelFile, Reading } from "@gridcade/game-kit";

/** The map itself is not kept: it may take 22 MB. */
export type MapFacts = Pick<EggMap, "width" | "height" | "meta">;
type Shelved = Pick<CatalogEntry<MapFacts>, "shelf" | "name" | "bytes">;

const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);
export const isLinked = (facts?: MapFacts): boolean => facts?.meta.passages?.some(({ to }) => to.map) ?? false;

/** A passage names a file in its own map's folder; failing that, a file of that name anywhere will do. */
function finderOf(files: readonly Shelved[], from: Shelved): (name: string) => Uint8Array | undefined {
  const folder = from.name.slice(0, from.name.lastIndexOf("/") + 1);
  return (name) => {
    const beside = files.find((file) => file.shelf === from.shelf && sameName(file.name, folder + name));
    return (beside ?? files.find((file) => sameName(file.name, name)))?.bytes;
  };
}

/** A map and those that it leads to, to start a game with. */
export function filesToPlay(entry: CatalogEntry<MapFacts>, all: readonly Shelved[]): MapFile[] {
  const file = { ...entry, name: baseName(entry.name), bytes: entry.bytes as Uint8Array };
  return mapsInPlay(file, isLinked(entry.level) ? finderOf(all, entry) : undefined);
}

function check(file: LevelFile, others: readonly LevelFile[]): Reading<MapFacts> {
  const lookUps = { readMap: finderOf(others, file) };
  const [name, bytes] = [baseName(file.name), file.bytes];
  const { map, diagnostics } = checkMap({ name, bytes }, lookUps);
  if (!map) return { diagnostics };
  const inPlay = nameInPlay({ ...file, name, map }, lookUps.readMap);
  const formerNamesOf = (target: string): readonly string[] =>
    others.find((other) => other.shelf === file.shelf && sameName(other.name, target))?.formerNames ?? [];
  return {
    diagnostics: inPlay === name ? diagnostics : checkMap({ name: inPlay, bytes }, lookUps).diagnostics,
    level: { width: map.width, height: map.height, meta: map.meta },
    fingerprint: fingerprintOf(map),
    aliases: aliasesOf(map, formerNamesOf),
  };
}

/** By a map's content, and for one with links by all the others' too. */
const checked = new Map<string, Reading<MapFacts>>();

export function readMap(file: LevelFile, others: readonly LevelFile[]): Reading<MapFacts> {
  const amongOthers = String([file, ...others].map((each) => [each.shelf, each.name, each.hash, each.formerNames]));
  const reading = checked.get(file.hash) ?? checked.get(amongOthers) ?? check(file, others);
  checked.set(isLinked(reading.level) ? amongOthers : file.hash, reading);
  return reading;
}
