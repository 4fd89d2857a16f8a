import { createRandom, nextInt } from "@gridcade/random";
import { evenly, type GridMap, gridMaps, type Query } from "../grid-maps.js";
import { figure, type Ratio, type Suite } from "../measure.js";
import { ngraphPeers } from "../ngraph-peers.js";
import { easyStar } from "../path-peers.js";
import { bestOf, costOf, ourCosts, race, rowsOf, timed } from "../path-race.js";
import { mean } from "../statistics.js";

const TARGET = { asFast: 6 };
/** Milliseconds of rounds for each side on each map. */
const ROUNDS = 100;

/** On a large map, a peer takes up to a second over one query. */
const queriesOf = (map: GridMap): Query[] => evenly(map.queries, map.width > 256 ? 2 : 10);

/** Squares of this side cost 1, or one time in three from 2 to 5. */
function withCosts(map: GridMap, side: number): GridMap {
  const random = createRandom(1);
  const squares = map.blocked.map(() => (nextInt(random, 0, 2) === 0 ? nextInt(random, 2, 5) : 1));
  const squareOf = (cell: number): number =>
    Math.floor(cell / map.width / side) * map.width + Math.floor((cell % map.width) / side);
  return { ...map, costs: squares.map((_, cell) => squares[squareOf(cell)] as number) };
}

/** The outer wall is opened, or no path could cross the edge. */
function wrapping(map: GridMap): GridMap {
  const { width, height } = map;
  const isInside = (x: number, y: number): boolean => x > 0 && y > 0 && x < width - 1 && y < height - 1;
  const blocked = map.blocked.map((closed, cell) => (isInside(cell % width, Math.floor(cell / width)) ? closed : 0));
  return { ...map, blocked, wrap: true };
}

/** With diagonals, easystarjs overestimates what is left. So it looks at fewer cells, and its paths cost more. */
function raceInexact(map: GridMap, ours: number): Ratio & { excess: number } {
  const [queries, peer] = [queriesOf(map), easyStar(map, true)];
  const least = ourCosts(map, queries, true);
  let paths: ReturnType<typeof peer.find>[] = [];
  const time = bestOf(() => timed(() => (paths = queries.map(peer.find))), ROUNDS);
  const excess = mean(paths.map((path, at) => costOf(map, path) / (least[at] as number) - 1));
  return { work: map.name, against: "`easystarjs`", ours, theirs: time / queries.length, excess };
}

function costRows(maps: readonly GridMap[], diagonal: boolean): Awaited<ReturnType<Suite>> {
  const kinds = [
    { name: "in patches", side: 8, races: [] as Ratio[], inexact: [] as ReturnType<typeof raceInexact>[] },
    { name: "scattered", side: 1, races: [], inexact: [] },
  ];
  for (const walls of maps) {
    const peers = { ...(diagonal ? {} : { "`easystarjs`": easyStar }), ...ngraphPeers(walls, diagonal, diagonal) };
    for (const { side, races, inexact } of kinds) {
      const map = withCosts(walls, side);
      const result = race(map, queriesOf(map), diagonal, peers, ROUNDS);
      races.push(result);
      if (diagonal) inexact.push(raceInexact(map, result.ours));
    }
  }
  return kinds.flatMap(({ name, races, inexact }) => {
    const work = `${diagonal ? 8 : 4}-way path, costs ${name}`;
    if (!diagonal)
      return rowsOf({ work, against: "the faster of `easystarjs` and `ngraph.path`", target: TARGET }, races);
    const excess = figure(100 * mean(inexact.map((one) => one.excess)), " %");
    return [
      ...rowsOf({ work, against: "`ngraph.path`", target: TARGET }, races),
      rowsOf(
        { work, against: `\`easystarjs\`, which is not optimal: its paths cost ${excess} more`, target: TARGET },
        inexact,
      )[0],
    ];
  });
}

function wrapRows(maps: readonly GridMap[], diagonal: boolean): Awaited<ReturnType<Suite>> {
  return rowsOf(
    {
      work: `${diagonal ? 8 : 4}-way path, wrapping`,
      against: "`ngraph.path`; `easystarjs` cannot wrap",
      target: TARGET,
    },
    maps.map(wrapping).map((map) => race(map, queriesOf(map), diagonal, ngraphPeers(map, diagonal, false), ROUNDS)),
  );
}

export const run: Suite = async () => {
  const maps = gridMaps();
  // Rounds are short, so both sides are compiled first, on the smallest map.
  for (const diagonal of [false, true]) costRows(maps.slice(0, 1), diagonal);
  return [costRows, wrapRows].flatMap((rows) => [false, true].flatMap((diagonal) => rows(maps, diagonal)));
};
