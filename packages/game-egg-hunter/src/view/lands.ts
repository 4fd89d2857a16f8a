import type { EggMap } from "@gridcade/eggmap";
import { allPieces, sourceIndexOf } from "../rules/terrains.js";

/** Our kinds of land. Where two meet, the later lies over the earlier. */
export const LANDS = ["dune", "meadow", "frost"] as const;

interface Lands {
  /** By element: its place in `LANDS`, or -1 for a pier, another sheet's tile, or anything else. */
  readonly kinds: Int8Array;
  readonly main: (typeof LANDS)[number];
  readonly mixed: boolean;
}

const known = new WeakMap<EggMap, Lands>();
let kindsBySource: Map<number, number> | undefined;

/** Which of our kinds of land a map's sheet has. */
export function landsOf(map: EggMap): Lands {
  let lands = known.get(map);
  if (lands) return lands;
  kindsBySource ??= new Map(
    LANDS.flatMap((land, kind) => [...allPieces(land)].map((piece) => [sourceIndexOf(piece, 0), kind] as const)),
  );
  const kinds = new Int8Array(map.elements.length);
  for (const [element, { sourceSheet, sourceIndex }] of map.elements.entries())
    kinds[element] = sourceSheet === 0 ? (kindsBySource.get(sourceIndex) ?? -1) : -1;
  const counts = LANDS.map((_, kind) => kinds.filter((other) => other === kind).length);
  const present = counts.filter((count) => count > 0).length;
  const main = (present > 0 && LANDS[counts.indexOf(Math.max(...counts))]) || "meadow";
  lands = { kinds, main, mixed: present > 1 };
  known.set(map, lands);
  return lands;
}
