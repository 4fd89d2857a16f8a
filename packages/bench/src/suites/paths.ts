import { type Cell, createPathfinder } from "@gridcade/grid-collision";
import { growthOf } from "../grid-growth.js";
import { evenly, type GridMap, gridMaps, joinedCells, type Query } from "../grid-maps.js";
import { type Figure, now, type Ratio, type Suite, times } from "../measure.js";
import { EIGHT_WAY_PEERS, FOUR_WAY_PEERS, l1Costs, type PathPeer, type Peers } from "../path-peers.js";
import { geometricMean } from "../statistics.js";

/** Of each map's hundred queries; the slower peers take a tenth of a second over one. */
const SAMPLE = 20;

/** The least time of as many rounds as begin within half a second. A round times itself. */
function bestOf(round: () => number): number {
  let best = Number.POSITIVE_INFINITY;
  for (const began = now(); now() - began < 500; ) best = Math.min(best, round());
  return best;
}

function timed(work: () => unknown): number {
  const began = now();
  work();
  return now() - began;
}

function ourCosts(map: GridMap, queries: readonly Query[], diagonal: boolean): number[] {
  const finder = createPathfinder(map, { diagonal });
  return queries.map(({ from, to }) => finder.find(from, to)?.cost ?? Number.NaN);
}

function costOf(path: ReturnType<PathPeer["find"]>): number {
  const cells = path.map((cell) => (Array.isArray(cell) ? cell : [cell.x, cell.y]) as [number, number]);
  return cells.reduce(
    (sum, [x, y], at) => sum + Math.hypot(x - (cells[at - 1]?.[0] ?? x), y - (cells[at - 1]?.[1] ?? y)),
    0,
  );
}

function agree(map: GridMap, who: string, ours: readonly number[], theirs: readonly number[]): void {
  const at = ours.findIndex((cost, query) => !(Math.abs(cost - (theirs[query] as number)) <= cost * 1e-5));
  if (at >= 0)
    throw new Error(`${map.name}, query ${at}: our path costs ${ours[at]}, and that of ${who} ${theirs[at]}`);
}

/** The time of a query, for us and for whichever peer is fastest on this map. */
function race(map: GridMap, diagonal: boolean, peers: Peers): Omit<Ratio, "target"> {
  const queries = evenly(map.queries, SAMPLE);
  const costs = ourCosts(map, queries, diagonal);
  let [against, theirs] = ["", Number.POSITIVE_INFINITY];
  for (const [name, setUp] of Object.entries(peers)) {
    const peer = setUp(map);
    const time = bestOf(() => {
      let total = 0;
      const found: number[] = [];
      for (const query of queries) {
        peer.reset?.();
        const began = now();
        const path = peer.find(query);
        total += now() - began;
        found.push(costOf(path));
        // It has lost already.
        if (total > theirs) break;
      }
      agree(map, name, costs.slice(0, found.length), found);
      return total;
    });
    if (time < theirs) [against, theirs] = [name, time];
  }
  const finder = createPathfinder(map, { diagonal });
  const ours = bestOf(() => timed(() => queries.map(({ from, to }) => finder.find(from, to))));
  return { work: map.name, against, ours: ours / SAMPLE, theirs: theirs / SAMPLE };
}

function raceL1(map: GridMap): Omit<Ratio, "target"> {
  const against = "`l1-path-finder`";
  const costs = ourCosts(map, map.queries, false);
  const theirs = bestOf(() => timed(() => agree(map, against, costs, l1Costs(map, map.queries))));
  const ours = bestOf(() => timed(() => ourCosts(map, map.queries, false)));
  return { work: map.name, against, ours, theirs };
}

function growth(diagonal: boolean): Figure {
  return growthOf(`a new pathfinder and ten ${diagonal ? 8 : 4}-way paths`, (ground) => {
    // The same journeys at either size: to and fro between the cells nearest to points of a circle.
    const joined = joinedCells(ground, 5000);
    const ends = Array.from({ length: 11 }, (_, at) => {
      const [x, y] = [(0.5 + 0.4 * Math.cos(2 * at)) * ground.width, (0.5 + 0.4 * Math.sin(2 * at)) * ground.height];
      const offBy = (cell: Cell): number => Math.hypot(cell.x - x, cell.y - y);
      return joined.reduce((nearest, cell) => (offBy(cell) < offBy(nearest) ? cell : nearest));
    });
    return () => {
      const finder = createPathfinder(ground, { diagonal });
      for (const [at, to] of ends.slice(1).entries()) finder.find(ends[at] as Cell, to);
      return finder;
    };
  });
}

export const run: Suite = async () => {
  const maps = gridMaps();
  for (const map of maps) {
    const published = map.queries.flatMap(({ optimum }) => optimum ?? []);
    if (published.length > 0) agree(map, "its scenario file", ourCosts(map, map.queries, true), published);
  }
  const contests = [
    {
      work: "8-way path",
      against: "`pathfinding` jump point",
      asFast: 8,
      on: (map: GridMap) => race(map, true, EIGHT_WAY_PEERS),
    },
    {
      work: "4-way path",
      against: "the fastest of `pathfinding`'s finders and `easystarjs`",
      asFast: 8,
      on: (map: GridMap) => race(map, false, FOUR_WAY_PEERS),
    },
    { work: "100 4-way paths and preprocessing", against: "`l1-path-finder`", asFast: 1, on: raceL1 },
  ];
  const lines = contests.flatMap(({ work, against, asFast, on }) => {
    const races = maps.map(on);
    const [ours, theirs] = [
      geometricMean(races.map(({ ours }) => ours)),
      geometricMean(races.map(({ theirs }) => theirs)),
    ];
    const each = races.map(
      (one) => `${one.work} ${times(one.theirs / one.ours)}${one.against === against ? "" : ` (${one.against})`}`,
    );
    return [
      { work: `${work}, geometric mean of ${maps.length} maps`, against, ours, theirs, target: { asFast } },
      { work: `${work}, times as fast on each map`, result: each.join(", ") },
    ];
  });
  return [...lines, growth(false), growth(true)];
};
