import type { Random } from "@gridcade/random";
import { Scratch } from "../scratch.js";
import type { Borders } from "./borders.js";
import { shuffle } from "./draws.js";

const leadersScratch = new Scratch(Int32Array);
const orderScratch = new Scratch(Int32Array);
const spareScratch = new Scratch(Int32Array);

/** A leader holds minus the size of its group. */
function leaderOf(leaders: Int32Array, territory: number): number {
  let leader = territory;
  while ((leaders[leader] as number) >= 0) leader = leaders[leader] as number;
  if (leader !== territory) leaders[territory] = leader;
  return leader;
}

/**
 * The borders to cross: a random spanning tree of the `count` territories (Kruskal),
 * then the share `loops` of those that it left out.
 */
export function chooseLinks(random: Random, borders: Borders, count: number, loops: number): Int32Array {
  const order = orderScratch.lend(borders.count);
  for (let at = 0; at < order.length; at++) order[at] = at;
  shuffle(random, order);
  const leaders = leadersScratch.lend(count).fill(-1);
  const spare = spareScratch.lend(order.length);
  let chosen = 0;
  let spares = 0;
  for (let at = 0; at < order.length; at++) {
    const border = order[at] as number;
    const a = leaderOf(leaders, borders.lower[border] as number);
    const b = leaderOf(leaders, borders.higher[border] as number);
    if (a === b) {
      spare[spares++] = border;
      continue;
    }
    order[chosen++] = border;
    const larger = (leaders[a] as number) < (leaders[b] as number) ? a : b;
    leaders[larger] = (leaders[a] as number) + (leaders[b] as number);
    leaders[a + b - larger] = larger;
  }
  for (let at = 0; at < spares * loops; at++) order[chosen++] = spare[at] as number;
  return order.subarray(0, chosen);
}
