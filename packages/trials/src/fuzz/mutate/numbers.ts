import { chance, nextInt, pick, type Random } from "@gridcade/random";

const EDGES = [
  ...[0, -0, 1, -1, 2, 3, 0.5, -0.5, 1e-9, 5e-324, 1e21, 1e308, -1e308, -(2 ** 31)],
  ...[7, 8, 15, 16, 24, 31, 32, 53].flatMap((bits) => [2 ** bits - 1, 2 ** bits]),
  ...[10, 100, 1000, 1e4, 1e5, 1e6, 1e7, 1e9].flatMap((round) => [round, round + 1]),
];

/** A neighbour of the number, or one where limits and integer types end. */
export function mutateNumber(random: Random, value: number): number {
  if (chance(random, 0.5)) return pick(random, EDGES);
  return pick(random, [value + 1, value - 1, -value, value * 2, value * 100, value / 2, nextInt(random, 0, 64)]);
}
