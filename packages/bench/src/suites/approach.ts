import { createPathfinder } from "@gridcade/grid-collision";
import { evenly, type GridMap, gridMaps, type Query } from "../grid-maps.js";
import { mediansInTurns } from "../in-turns.js";
import type { Ratio, Suite } from "../measure.js";
import { agree, rowsOf } from "../path-race.js";

/** Which cells around the goal are closed for the query, by how many steps they are from it. */
const GOALS = [
  { goal: "a goal that it reaches", against: "our `find`", closedAt: -1 },
  { goal: "a closed goal", against: "our `find` to that cell when open", closedAt: 0 },
  { goal: "a goal that is walled in", against: "our `find`, which gives no path", closedAt: 2 },
];

function closing({ width, height, blocked }: GridMap, { to }: Query, steps: number): Uint8Array {
  const closed = blocked.slice();
  for (let y = Math.max(to.y - steps, 0); y <= Math.min(to.y + steps, height - 1); y++) {
    for (let x = Math.max(to.x - steps, 0); x <= Math.min(to.x + steps, width - 1); x++) {
      if (Math.max(Math.abs(x - to.x), Math.abs(y - to.y)) === steps) closed[y * width + x] = 1;
    }
  }
  return closed;
}

function race(map: GridMap, diagonal: boolean, closedAt: number, against: string): Ratio {
  const queries = evenly(map.queries, map.width > 256 ? 4 : 20);
  // A finder for each query, so that `find` keeps its jumps as it would on a map that stays the same.
  const cases = queries.map((query) => {
    const finder = createPathfinder({ ...map, blocked: closing(map, query, closedAt) }, { diagonal });
    // To a closed cell `find` does not search at all.
    return { ...query, finder, other: closedAt === 0 ? createPathfinder(map, { diagonal }) : finder };
  });
  const approach = (): number[] => cases.map(({ finder, from, to }) => finder.approach(from, to)?.cost ?? Number.NaN);
  const find = (): number[] => cases.map(({ other, from, to }) => other.find(from, to)?.cost ?? Number.NaN);
  if (closedAt < 0) agree(map, "`find`", approach(), find());
  const { ours, theirs } = mediansInTurns({ ours: approach, theirs: find }, map.width > 256 ? 3 : 20);
  return { work: map.name, against, ours: ours / cases.length, theirs: theirs / cases.length };
}

export const run: Suite = async () => {
  const maps = gridMaps();
  return [false, true].flatMap((diagonal) =>
    GOALS.flatMap(({ goal, against, closedAt }) =>
      rowsOf(
        { work: `${diagonal ? 8 : 4}-way \`approach\` on even ground, to ${goal}`, against },
        maps.map((map) => race(map, diagonal, closedAt, against)),
      ),
    ),
  );
};
