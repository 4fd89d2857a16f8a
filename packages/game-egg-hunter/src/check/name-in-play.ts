import type { EggMap } from "@gridcade/eggmap";
import { mapLinked, nameKey } from "./linked-maps.js";

const targetsOf = ({ meta }: EggMap): string[] =>
  meta.passages?.flatMap(({ to }) => (to.map ? nameKey(to.map) : [])) ?? [];

/**
 * The name to give the map that a game starts on. A copy or a renamed map takes a former name if that is where the way
 * back leads, so that the player returns to it and not to the original. It keeps its own if a passage already leads to
 * that; and it is not taken for a map that it leads to itself.
 */
export function nameInPlay(
  { name, map, formerNames }: { readonly name: string; readonly map: EggMap; readonly formerNames: readonly string[] },
  readMap: (name: string) => Uint8Array | undefined,
): string {
  if (formerNames.length === 0) return name;
  const out = targetsOf(map);
  const back = mapLinked({ name, map, bytes: new Uint8Array() }, readMap, (linked) => targetsOf(linked.map)).flat();
  if ([...out, ...back].includes(nameKey(name))) return name;
  return formerNames.find((former) => back.includes(nameKey(former)) && !out.includes(nameKey(former))) ?? name;
}
