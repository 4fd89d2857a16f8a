import { nextFloat, type Random } from "@gridcade/random";

/** A whole number from 0 to `count - 1`. Its bias is too small to matter here, and it spares `nextInt`'s divisions. */
export function below(random: Random, count: number): number {
  return (nextFloat(random) * count) | 0;
}

export function shuffle(random: Random, items: Int32Array): Int32Array {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const item = items[last] as number;
    items[last] = items[other] as number;
    items[other] = item;
  }
  return items;
}
