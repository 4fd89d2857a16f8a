import { nextFloat, type Random } from "@gridcade/random";
import { shuffle } from "./draws.js";

/** A place to cross between two territories: `from` lies in `a`, and `to`, next to it, in `b`. */
export interface Link {
  readonly a: number;
  readonly b: number;
  from: number;
  to: number;
}

interface Border extends Link {
  length: number;
  /** The length past which the crossing moves next. */
  keptUntil: number;
  /** The next border that `a` has. */
  readonly next: Border | undefined;
}

/** Every step that changes territory, as twice its first index, plus 1 if it goes down. It has no branch. */
function listCrossings(owners: Int32Array, stride: number): Int32Array {
  const crossings = new Int32Array(2 * owners.length);
  let count = 0;
  for (let here = stride; here < owners.length - stride; here++) {
    const owner = owners[here] as number;
    const right = owners[here + 1] as number;
    const under = owners[here + stride] as number;
    crossings[count] = 2 * here;
    count += +(owner !== right) & +((owner | right) >= 0);
    crossings[count] = 2 * here + 1;
    count += +(owner !== under) & +((owner | under) >= 0);
  }
  return crossings.subarray(0, count);
}

/** One link for each two territories that touch, anywhere along their border. */
function findLinks(random: Random, owners: Int32Array, stride: number, count: number): Link[] {
  const borders: Border[] = [];
  const firstBorders = new Array<Border | undefined>(count).fill(undefined);
  const crossings = listCrossings(owners, stride);
  for (let at = 0; at < crossings.length; at++) {
    const crossing = crossings[at] as number;
    const here = crossing >> 1;
    const there = here + 1 + (crossing & 1) * (stride - 1);
    const from = (owners[here] as number) < (owners[there] as number) ? here : there;
    const to = here + there - from;
    const a = owners[from] as number;
    const b = owners[to] as number;
    let border = firstBorders[a];
    while (border && border.b !== b) border = border.next;
    if (!border) {
      border = { a, b, from, to, length: 0, keptUntil: 0, next: firstBorders[a] };
      firstBorders[a] = border;
      borders.push(border);
    }
    // Reservoir sampling that draws how long to keep its choice, and so draws seldom.
    if (++border.length <= border.keptUntil) continue;
    border.from = from;
    border.to = to;
    border.keptUntil = (border.length / nextFloat(random, 0.001, 1)) | 0;
  }
  return borders;
}

/**
 * A random spanning tree of the territories (Kruskal), then the share `loops` of the links that it left out.
 * `owners` holds each place's territory, from 0 to `count - 1`, inside a border of negative numbers.
 */
export function chooseLinks(random: Random, owners: Int32Array, stride: number, count: number, loops: number): Link[] {
  const leaders = [...new Array(count).keys()];
  function leaderOf(territory: number): number {
    let at = territory;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at] as number] as number;
      at = leaders[at] as number;
    }
    return at;
  }
  const tree: Link[] = [];
  const spare: Link[] = [];
  for (const link of shuffle(random, findLinks(random, owners, stride, count))) {
    const a = leaderOf(link.a);
    const b = leaderOf(link.b);
    (a === b ? spare : tree).push(link);
    leaders[a] = b;
  }
  return tree.concat(spare.slice(0, Math.ceil(spare.length * loops)));
}
