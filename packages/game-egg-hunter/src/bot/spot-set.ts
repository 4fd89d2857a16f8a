import { CellSet } from "../rules/cell-set.js";
import type { Place } from "../rules/world.js";
import { cellIn, landIn } from "./nodes.js";

/** Some cells of the linked maps. */
export class SpotSet {
  private readonly lands: (CellSet | undefined)[];

  constructor(private readonly places: readonly Place[]) {
    this.lands = places.map(() => undefined);
  }

  has(spot: number): boolean {
    return this.lands[landIn(spot)]?.has(cellIn(spot)) ?? false;
  }

  hasLand(land: number): boolean {
    return this.lands[land] !== undefined;
  }

  add(spot: number): void {
    const land = landIn(spot);
    this.lands[land] ??= new CellSet((this.places[land] as Place).cells);
    this.lands[land].add(cellIn(spot));
  }
}
