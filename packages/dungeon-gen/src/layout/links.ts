import type { Random } from "@gridcade/random";
import { below, roundByChance, shuffle } from "./draws.js";

/** A place to cross between two territories: `from` lies in `a`, and `to`, next to it, in `b`. */
export interface Link {
  readonly a: number;
  readonly b: number;
  from: number;
  to: number;
  /** How long their shared border is. */
  border: number;
}

/** One link for each two territories that touch, anywhere along their border. */
function findLinks(random: Random, owners: Int32Array, stride: number, count: number): Link[] {
  const links: Link[] = [];
  const linksOf = Array.from({ length: count }, (): Link[] => []);
  function offer(from: number, to: number): void {
    const a = owners[from] as number;
    const b = owners[to] as number;
    const known = linksOf[a] as Link[];
    for (const link of known) {
      if (link.b !== b) continue;
      if (below(random, ++link.border) === 0) {
        link.from = from;
        link.to = to;
      }
      return;
    }
    const link = { a, b, from, to, border: 1 };
    known.push(link);
    links.push(link);
  }
  for (let here = 0; here < owners.length - stride; here++) {
    const owner = owners[here] as number;
    if (owner < 0) continue;
    for (let next = here + 1; next <= here + stride; next += stride - 1) {
      const other = owners[next] as number;
      if (other > owner) offer(here, next);
      else if (other < owner && other >= 0) offer(next, here);
    }
  }
  return links;
}

/**
 * A random spanning tree of the territories (Kruskal), then the share `loops` of the links that it left out.
 * `owners` holds each place's territory, from 0 to `count - 1`, inside a border of negative numbers.
 */
export function chooseLinks(random: Random, owners: Int32Array, stride: number, count: number, loops: number): Link[] {
  const leaders = Array.from({ length: count }, (_, territory) => territory);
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
  return tree.concat(spare.slice(0, roundByChance(random, spare.length * loops)));
}
