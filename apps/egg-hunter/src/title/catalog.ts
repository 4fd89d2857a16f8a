import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { landOf, type MapFile, type State } from "@gridcade/game-egg-hunter/rules";
import { type CatalogEntry, createCatalog, pickOfToday } from "@gridcade/game-kit";
import { computed } from "@preact/signals";
import { app } from "../app.js";
import { replays } from "../replays.js";
import { filesToPlay, isLinked, type MapFacts, readMap } from "./map-files.js";
import { ownTitle, titleOfMap } from "./map-titles.js";
import { fetchMap, whole } from "./previews.js";

export type MapEntry = CatalogEntry<MapFacts>;

export const catalog = createCatalog(app, {
  kind: "ehm",
  folder: "maps",
  maxBytes: MAX_FILE_BYTES,
  fetchFile: fetchMap,
  read: readMap,
  titleOf: ownTitle,
});

const playable = computed(() => catalog.listed.value.filter(({ level }) => level));
export const defaultMap = computed(() => catalog.chosen.value ?? playable.value[0]);

export const DAILY_SLOT = "daily";

/** The site's own maps take turns, whichever of them the player has switched off. */
export function mapOfToday(): MapEntry | undefined {
  return pickOfToday(catalog.all.value.filter(({ shelf, level }) => shelf !== "library" && level));
}

export const entryIn = (slot: string): MapEntry | undefined =>
  catalog.all.value.find((entry) => entry.slot === slot && entry.level);

/** A link may name a map by its slot, or by the hash that it has now. */
export const slotOf = (named: string): string =>
  (entryIn(named) ?? catalog.all.value.find(({ hash, level }) => hash === named && level))?.slot ?? named;

export const play = ({ slot }: { readonly slot: string }): void => app.go("play", slot);
export const openFiles = (files: File[]): Promise<void> => catalog.openFiles(files, { play, replays });
export const filesFor = (entry: MapEntry): MapFile[] => filesToPlay(whole(entry), catalog.all.value.map(whole));

/** Whether a game in this slot may use one of the site's own maps. */
export function needsSiteMaps(slot: string): boolean {
  const entry = entryIn(slot);
  return entry?.shelf !== "library" || isLinked(entry.level);
}

/** The map that follows one in the list. */
export function mapAfter(slot: string): MapEntry | undefined {
  return playable.value.find((_, at, all) => all[at - 1]?.slot === slot);
}

/** What the player's map is called. The first may be playing under another's name, so it goes by the game's slot. */
export function titleInPlay(slot: string, state: State): string {
  const entry = state.player.land === 0 && entryIn(slot);
  const { name, map } = landOf(state).place;
  return entry ? catalog.titleOf(entry) : titleOfMap(name, map.meta);
}
