import { decodeEggMap } from "@gridcade/eggmap";
import { type MapFile, type Setup, setupFor } from "../rules/setup.js";
import type { LookUps } from "./check-play.js";
import { mapLinked } from "./linked-maps.js";
import { nameInPlay } from "./name-in-play.js";

/**
 * The setup of a new game on a map, with the maps that it leads to. `name` is the file's, without its folder. A map
 * that cannot be read gives a setup that the game refuses.
 */
export function setupOfMap(
  { name, bytes, formerNames = [] }: MapFile & { readonly formerNames?: readonly string[] },
  readMap?: LookUps["readMap"],
): Setup {
  const map = readMap && decodeEggMap(bytes).map;
  if (!map?.meta.passages?.some(({ to }) => to.map) || !readMap) return setupFor([{ name, bytes }]);
  const first = { name: nameInPlay({ name, map, formerNames }, readMap), bytes, map };
  return setupFor([first, ...mapLinked(first, readMap, (linked) => ({ name: linked.name, bytes: linked.bytes }))]);
}
