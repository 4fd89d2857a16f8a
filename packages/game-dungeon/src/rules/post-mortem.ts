import type { Cause } from "./kinds.js";
import type { Fallen, SeatView } from "./seat-view.js";
import { least } from "./walking.js";

/** What one floor cost the flock. */
export interface Toll {
  readonly floor: number;
  readonly hearts: number;
  /** What took the most hearts there, and how many. None if nobody was hurt. */
  readonly worst?: { readonly cause: Cause; readonly hearts: number };
  /** Those who died there, or were left behind at its stairs. */
  readonly fallen: readonly Fallen[];
}

export interface PostMortem {
  /** One for each floor that was reached. */
  readonly tolls: readonly Toll[];
  /** Where the run was lost, or nearly: the floor that cost most, with a life as five hearts. None if none cost any. */
  readonly turningPoint?: Toll;
}

const HEARTS_A_LIFE = 5;

/** For an ending. None for a match whose setup keeps no chronicle. */
export function postMortem({ wounds, fallen, floor }: SeatView): PostMortem | undefined {
  if (!wounds) return undefined;
  const tolls = Array.from({ length: floor }, (_, index): Toll => {
    const here = wounds.filter((wound) => wound.floor === index + 1);
    const worst = least(here, ({ hearts }) => -hearts);
    return {
      floor: index + 1,
      hearts: here.reduce((sum, { hearts }) => sum + hearts, 0),
      worst: worst && { cause: worst.cause, hearts: worst.hearts },
      fallen: fallen.filter((each) => each.floor === index + 1),
    };
  });
  const costly = tolls.filter(({ hearts }) => hearts > 0);
  return { tolls, turningPoint: least(costly, (toll) => -toll.hearts - HEARTS_A_LIFE * toll.fallen.length) };
}
