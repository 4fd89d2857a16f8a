/** Writes out `count` bars of one pattern, which may end on a `turn` of its own. */
export function bars(count: number, pattern: string, turn: string = pattern): string {
  return Array.from({ length: count }, (_, bar) => (bar === count - 1 ? turn : pattern)).join(" | ");
}
