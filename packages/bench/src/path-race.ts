import { type Cell, createPathfinder } from "@gridcade/grid-collision";
import type { GridMap, Ground, Query } from "./grid-maps.js";
import { type Figure, now, type Ratio, times } from "./measure.js";
import type { PathPeer, Peers } from "./path-peers.js";
import { geometricMean } from "./statistics.js";

/** The least time of as many rounds as begin within so many milliseconds. A round times itself. */
export function bestOf(round: () => number, within = 500): number {
  let best = Number.POSITIVE_INFINITY;
  for (const began = now(); now() - began < within; ) best = Math.min(best, round());
  return best;
}

export function timed(work: () => unknown): number {
  const began = now();
  work();
  return now() - began;
}

export function ourCosts(map: Ground, queries: readonly Query[], diagonal: boolean): number[] {
  const finder = createPathfinder(map, { diagonal });
  return queries.map(({ from, to }) => finder.find(from, to)?.cost ?? Number.NaN);
}

/** What a peer's path costs by our rules. A step across an edge that wraps is as long as any other. */
export function costOf({ width, costs }: Ground, path: ReturnType<PathPeer["find"]>): number {
  const cells = path.map((cell) => (Array.isArray(cell) ? { x: cell[0], y: cell[1] } : cell) as Cell);
  return cells.slice(1).reduce((sum, { x, y }, at) => {
    const length = x === cells[at]?.x || y === cells[at]?.y ? 1 : Math.SQRT2;
    return sum + length * (costs?.[y * width + x] ?? 1);
  }, 0);
}

export function agree(map: GridMap, who: string, ours: readonly number[], theirs: readonly number[]): void {
  const at = ours.findIndex((cost, query) => !(Math.abs(cost - (theirs[query] as number)) <= cost * 1e-5));
  if (at >= 0)
    throw new Error(`${map.name}, query ${at}: our path costs ${ours[at]}, and that of ${who} ${theirs[at]}`);
}

/** The time of a query, for us and for whichever peer is fastest on this map. */
export function race(map: GridMap, queries: readonly Query[], diagonal: boolean, peers: Peers, within?: number): Ratio {
  const costs = ourCosts(map, queries, diagonal);
  let [against, theirs] = ["", Number.POSITIVE_INFINITY];
  for (const [name, setUp] of Object.entries(peers)) {
    const peer = setUp(map, diagonal);
    const time = bestOf(() => {
      let total = 0;
      const found: number[] = [];
      for (const query of queries) {
        peer.reset?.();
        const began = now();
        const path = peer.find(query);
        total += now() - began;
        found.push(costOf(map, path));
        // It has lost already.
        if (total > theirs) break;
      }
      agree(map, name, costs.slice(0, found.length), found);
      return total;
    }, within);
    if (time < theirs) [against, theirs] = [name, time];
  }
  const finder = createPathfinder(map, { diagonal });
  const ours = bestOf(() => timed(() => queries.map(({ from, to }) => finder.find(from, to))), within);
  return { work: map.name, against, ours: ours / queries.length, theirs: theirs / queries.length };
}

/** The mean of some races, each named for its map, and a line that lists them. */
export function rowsOf(row: Omit<Ratio, "ours" | "theirs">, races: readonly Ratio[]): [Ratio, Figure] {
  const mean = (side: "ours" | "theirs"): number => geometricMean(races.map((one) => one[side]));
  const each = races.map(
    (one) =>
      `${one.work} ${times(one.theirs / one.ours)}${row.against.startsWith(one.against) ? "" : ` (${one.against})`}`,
  );
  return [
    { ...row, work: `${row.work}, geometric mean of ${races.length} maps`, ours: mean("ours"), theirs: mean("theirs") },
    { work: `${row.work}, times as fast on each map`, result: each.join(", ") },
  ];
}
