/** What a win's rating is made of. */
export interface Margins {
  /** The eggs that are to be had without hatching any, on the maps that the win visits. */
  readonly eggSupply: number;
  /** The same strategy on other seeds, pausing ever longer between errands. */
  readonly otherSeeds: { readonly won: number; readonly played: number };
  /** The passages that the win takes with no way back. */
  readonly oneWayPassages: number;
}

/** The seconds that each game on another seed pauses after an errand. */
export const PAUSES: readonly number[] = [0, 0, 1, 2, 4, 8, 15, 30];

/** From 0 to 1. Just enough eggs give 0.4, and six times the quota 0.8; bad luck and one-way passages take from that. */
export function spareOf({ eggSupply, otherSeeds, oneWayPassages }: Margins, quota: number): number {
  const eggs = eggSupply / (eggSupply + 1.5 * quota);
  const luck = (1 + otherSeeds.won) / (1 + otherSeeds.played);
  return (eggs * luck) / (1 + oneWayPassages / 4);
}
