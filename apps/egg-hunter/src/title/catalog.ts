import {
  contentHash,
  defineLevelChoices,
  type FileProblems,
  levelId,
  type ShelvedFile,
  shelvedFiles,
  unreadable,
} from "@gridcade/app-shell";
import { decodeEggMap, type Meta } from "@gridcade/eggmap";
import { checkMap, linkedMaps, nameInPlay } from "@gridcade/game-egg-hunter/check";
import { type MapFile, type State, sameName } from "@gridcade/game-egg-hunter/rules";
import { computed, signal } from "@preact/signals";
import { titleOfMap, titlesOf } from "./map-titles.js";

export interface MapEntry extends FileProblems, Pick<ShelvedFile, "shelf" | "formerNames" | "bytes"> {
  readonly hash: string;
  /** Absent when the file has errors. The map itself is not kept: it may take 22 MB. */
  readonly facts?: { readonly width: number; readonly height: number; readonly meta: Meta };
}

export const choices = defineLevelChoices("egg-hunter");
export const allMaps = signal<readonly MapEntry[]>([]);
export const listedMaps = computed(() =>
  allMaps.value.filter((entry) => !choices.current.value.hidden.includes(levelId(entry))),
);

const playableMaps = computed(() => listedMaps.value.filter(({ facts }) => facts));

export const defaultMap = computed(
  () => playableMaps.value.find((entry) => levelId(entry) === choices.current.value.default) ?? playableMaps.value[0],
);

/** The map that follows one in the list. */
export function mapAfter(hash: string): MapEntry | undefined {
  const at = playableMaps.value.findLastIndex((entry) => entry.hash === hash);
  return at < 0 ? undefined : playableMaps.value[at + 1];
}

const titles = computed(() => titlesOf(allMaps.value));

/** What a map is listed as. */
export function titleOf(entry: MapEntry): string {
  return titles.value.get(entry) ?? titleOfMap(entry.name, entry.facts?.meta);
}

/** What a map of a game is called. The first may be playing under another's name, so it goes by the game's slot. */
export function titleInPlay(slot: string, { world }: State, land: number): string {
  const entry = land === 0 && allMaps.value.find(({ hash }) => hash === slot);
  const place = world.places[land];
  return entry ? titleOf(entry) : titleOfMap(place?.name ?? "", place?.map.meta);
}

/** A passage names a file in its own map's folder; failing that, a file of that name anywhere will do. */
function finderOf(
  files: readonly Pick<ShelvedFile, "shelf" | "name" | "bytes">[],
  from: Pick<MapEntry, "shelf" | "name">,
): (name: string) => Uint8Array | undefined {
  const folder = from.name.slice(0, from.name.lastIndexOf("/") + 1);
  return (name) => {
    const beside = files.find((file) => file.shelf === from.shelf && sameName(file.name, folder + name));
    return (beside ?? files.find((file) => sameName(file.name, name)))?.bytes;
  };
}

const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

const isLinked = (meta?: Meta): boolean => meta?.passages?.some(({ to }) => to.map) ?? false;

/** A map and those that it leads to, to start a game with. */
export function filesFor(entry: MapEntry): MapFile[] {
  const { bytes, facts, formerNames } = entry;
  if (!bytes) return [];
  const name = baseName(entry.name);
  const map = isLinked(facts?.meta) ? decodeEggMap(bytes).map : undefined;
  if (!map) return [{ name, bytes }];
  const readMap = finderOf(allMaps.value, entry);
  return linkedMaps({ name: nameInPlay({ name, map, formerNames }, readMap), bytes, map }, readMap);
}

function check(
  file: ShelvedFile,
  bytes: Uint8Array,
  files: readonly ShelvedFile[],
): Pick<MapEntry, "facts" | "diagnostics"> {
  const readMap = finderOf(files, file);
  const name = baseName(file.name);
  const { map, diagnostics } = checkMap({ name, bytes }, { readMap });
  if (!map) return { diagnostics };
  const inPlay = nameInPlay({ ...file, name, map }, readMap);
  return {
    diagnostics: inPlay === name ? diagnostics : checkMap({ name: inPlay, bytes }, { readMap }).diagnostics,
    facts: { width: map.width, height: map.height, meta: map.meta },
  };
}

/** By a map's content, and for one with links by all the others' too. */
const checked = new Map<string, Pick<MapEntry, "facts" | "diagnostics">>();

export const shelves = shelvedFiles("ehm", "maps", (files) => {
  const hashes = files.map(({ bytes }) => (bytes ? contentHash(bytes) : ""));
  allMaps.value = files.map((file, index): MapEntry => {
    const { shelf, name, formerNames, bytes, error } = file;
    const hash = hashes[index] as string;
    if (!bytes) return { shelf, hash, formerNames, ...unreadable(name, error) };
    const amongOthers = `${shelf}/${name} ${formerNames} ${hashes} ${files.map((other) => other.name)}`;
    let result = checked.get(hash) ?? checked.get(amongOthers);
    if (!result) {
      result = check(file, bytes, files);
      checked.set(isLinked(result.facts?.meta) ? amongOthers : hash, result);
    }
    return { shelf, name, formerNames, hash, bytes, ...result };
  });
});

export const refreshCatalog = shelves.refresh;
