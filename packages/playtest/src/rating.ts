/** How hard a level that was won is. Ratings compare between the levels of one game. */
export interface Rating {
  /** From 0 (nothing may go wrong) to 1 (hardly anything can). */
  readonly spare: number;
  /** From 1 to 5, by fifths of `spare`. */
  readonly difficulty: number;
}

export function ratingOf(spare: number): Rating {
  const percent = Math.round(100 * Math.min(1, Math.max(0, spare)));
  return { spare: percent / 100, difficulty: Math.max(1, 5 - Math.floor(percent / 20)) };
}
