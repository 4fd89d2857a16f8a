import { type Cell, createPathfinder } from "@gridcade/grid-collision";
import { growthOf } from "../grid-growth.js";
import { evenly, type GridMap, gridMaps, joinedCells } from "../grid-maps.js";
import type { Figure, Ratio, Suite } from "../measure.js";
import { EIGHT_WAY_PEERS, FOUR_WAY_PEERS, l1Costs, type Peers } from "../path-peers.js";
import { agree, bestOf, ourCosts, race, rowsOf, timed } from "../path-race.js";

/** Of each map's hundred queries; the slower peers take a tenth of a second over one. */
const SAMPLE = 20;

function raceL1(map: GridMap): Ratio {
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
  const against = (peers: Peers, diagonal: boolean): Ratio[] =>
    maps.map((map) => race(map, evenly(map.queries, SAMPLE), diagonal, peers));
  const lines = [
    ...rowsOf(
      { work: "8-way path", against: "`pathfinding` jump point", target: { asFast: 8 } },
      against(EIGHT_WAY_PEERS, true),
    ),
    ...rowsOf(
      { work: "4-way path", against: "the fastest of `pathfinding`'s finders and `easystarjs`", target: { asFast: 8 } },
      against(FOUR_WAY_PEERS, false),
    ),
    ...rowsOf(
      { work: "100 4-way paths and preprocessing", against: "`l1-path-finder`", target: { asFast: 1 } },
      maps.map(raceL1),
    ),
  ];
  return [...lines, growth(false), growth(true)];
};
