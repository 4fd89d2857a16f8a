import { dayOf } from "@gridcade/game-kit";
import type { Difficulty } from "@gridcade/game-tower-defense/generate";

/** From Sunday, as `Date` counts: the week starts gently on Monday. */
const BY_WEEKDAY: readonly Difficulty[] = [5, 1, 2, 2, 3, 3, 4];

export function difficultyOfDay(seed: string): Difficulty {
  return BY_WEEKDAY[new Date(dayOf(seed) as string).getUTCDay()] as Difficulty;
}
