import { type Fallen, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";

const MOURNING = 8 * TICKS_PER_SECOND;

/** The latest deaths, one entry for each cause, so that a boulder which kills three is one line. The latest last. */
export function mournedIn({ fallen, tick }: SeatView): (Fallen & { readonly count: number })[] {
  const recent = fallen.filter((each) => tick - each.tick < MOURNING);
  return recent.flatMap((each) => {
    const alike = recent.filter(({ cause }) => cause === each.cause);
    return each === alike.at(-1) ? [{ ...each, count: alike.length }] : [];
  });
}
