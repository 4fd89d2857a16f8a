import {
  contentHash,
  defineLevelChoices,
  type FileProblems,
  language,
  levelId,
  type ShelvedFile,
  shelvedFiles,
  titleOfFile,
  unreadable,
} from "@gridcade/app-shell";
import { printable } from "@gridcade/diagnostics";
import { decodeEggMap, type Meta } from "@gridcade/eggmap";
import { checkMap, linkedMaps } from "@gridcade/game-egg-hunter/check";
import { type MapFile, sameName } from "@gridcade/game-egg-hunter/rules";
import { computed, signal } from "@preact/signals";

export interface MapEntry extends FileProblems, Pick<ShelvedFile, "shelf" | "bytes"> {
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

export function titleOf(name: string, meta: Meta | undefined): string {
  const title = meta?.titles?.[language.value] ?? meta?.title;
  return title?.trim() ? printable(title) : titleOfFile(name);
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

/** A map and those that it leads to, to start a game with. */
export function filesFor(entry: MapEntry): MapFile[] {
  const { bytes, facts } = entry;
  if (!bytes) return [];
  const file = { name: baseName(entry.name), bytes };
  const map = facts?.meta.passages?.some(({ to }) => to.map) ? decodeEggMap(bytes).map : undefined;
  return map ? linkedMaps({ ...file, map }, finderOf(allMaps.value, entry)) : [file];
}

/** By a map's content, and for one with links by all the others' too. */
const checked = new Map<string, Pick<MapEntry, "facts" | "diagnostics">>();

export const refreshCatalog = shelvedFiles("ehm", "maps", (files) => {
  const hashes = files.map(({ bytes }) => (bytes ? contentHash(bytes) : ""));
  allMaps.value = files.map(({ shelf, name, bytes, error }, index): MapEntry => {
    const hash = hashes[index] as string;
    if (!bytes) return { shelf, hash, ...unreadable(name, error) };
    const amongOthers = `${shelf}/${name} ${hashes} ${files.map((file) => file.name)}`;
    let result = checked.get(hash) ?? checked.get(amongOthers);
    if (!result) {
      const { map, diagnostics } = checkMap(
        { name: baseName(name), bytes },
        { readMap: finderOf(files, { shelf, name }) },
      );
      result = { diagnostics, facts: map && { width: map.width, height: map.height, meta: map.meta } };
      checked.set(map?.meta.passages?.some(({ to }) => to.map) ? amongOthers : hash, result);
    }
    return { shelf, name, hash, bytes, ...result };
  });
});
