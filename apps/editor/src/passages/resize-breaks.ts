import type { Passage } from "@gridcade/eggmap";
import { type Cell, indexOf, type Size } from "../map/model/area.js";
import type { PassageOn } from "./incoming.js";

export interface Resizing {
  readonly from: Size;
  readonly to: Size;
  /** How far the old cells move. */
  readonly offset: Cell;
}

export type Break = PassageOn & { readonly kind: "cut" | "exit-cut" | "exit-moved" };

/**
 * What a resize does to a map's `own` passages, and to those that lead to it by name. Its own follow their cells, and so
 * do the exits that name no map and those that are `following`. One that is `fixed` keeps its column and row.
 */
export function brokenByResize(
  { from, to, offset }: Resizing,
  own: readonly PassageOn[],
  fixed: readonly PassageOn[],
  following: readonly PassageOn[] = [],
): Break[] {
  const isCut = ({ x, y }: Cell): boolean => indexOf(from, x, y) >= 0 && indexOf(to, x + offset.x, y + offset.y) < 0;
  const losesExit = (passage: Passage): boolean => passage.to.map === undefined && isCut(passage.to);
  const shifts = offset.x !== 0 || offset.y !== 0;
  const as = (kind: Break["kind"], passage: PassageOn): Break => ({ ...passage, kind });
  return [
    ...following.flatMap((one) => (isCut(one.to) ? as("exit-cut", one) : [])),
    ...fixed.flatMap((one) => (isCut(one.to) ? as("exit-cut", one) : shifts ? as("exit-moved", one) : [])),
    ...own.flatMap((one) => (isCut(one) ? as("cut", one) : losesExit(one) ? as("exit-cut", one) : [])),
  ];
}
