import { decodeEggMap } from "@gridcade/eggmap";
import { hashState } from "@gridcade/render-loop";
import { filesOf, type MapFile, playsAlike, type Setup, setupFor } from "../rules/setup.js";
import { sameName } from "../rules/world.js";
import type { LookUps } from "./check-play.js";
import { mapLinked } from "./linked-maps.js";
import { nameInPlay } from "./name-in-play.js";

/** `name` is the file's, without its folder. */
type StartingMap = MapFile & { readonly formerNames?: readonly string[] };

/** A map, under its name in play, and those that it leads to. */
export function mapsInPlay({ name, bytes, formerNames = [] }: StartingMap, readMap?: LookUps["readMap"]): MapFile[] {
  const map = readMap && decodeEggMap(bytes).map;
  if (!readMap || !map) return [{ name, bytes }];
  const first = { name: nameInPlay({ name, map, formerNames }, readMap), bytes };
  return [first, ...mapLinked({ ...first, map }, readMap, (linked) => ({ name: linked.name, bytes: linked.bytes }))];
}

/** The setup of a new game on a map. A map that cannot be read gives a setup that the game refuses. */
export function setupOfMap(file: StartingMap, readMap?: LookUps["readMap"]): Setup {
  return setupFor(mapsInPlay(file, readMap));
}

/** For each passage of each map, which of the maps it names. */
function linksOf(setup: Setup): unknown {
  const files = filesOf(setup);
  const indexOf = (wanted: string): number => files.findIndex(({ name }) => sameName(name, wanted));
  return files.map(({ bytes }) => decodeEggMap(bytes).map?.meta.passages?.map(({ to }) => to.map && indexOf(to.map)));
}

/**
 * Whether a stored setup, such as a replay's, gives the same game as `current`. Pictures, titles, and names that no
 * passage uses may differ.
 */
export function isSameGame(stored: Setup, current: Setup): boolean {
  const rulesOf = (setup: Setup): string =>
    hashState([setup.numbers, setup.passageEndsQuestion ?? false, setup.snapshot ?? null, linksOf(setup)]);
  try {
    return rulesOf(stored) === rulesOf(current) && playsAlike(stored, current);
  } catch {
    // Its copy of a map is not in base 64.
    return false;
  }
}
