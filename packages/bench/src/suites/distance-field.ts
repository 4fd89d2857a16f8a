import { createDistanceField } from "@gridcade/grid-collision";
import { Path } from "rot-js";
import { growthOf } from "../grid-growth.js";
import { type GridMap, gridMaps, isOpenIn, joinedCells } from "../grid-maps.js";
import { mediansInTurns } from "../in-turns.js";
import { type Suite, times } from "../measure.js";
import { geometricMean } from "../statistics.js";

function race(map: GridMap): { ours: number; theirs: number } {
  const [goal = { x: 0, y: 0 }, ...walkers] = joinedCells(map, 200);
  const field = createDistanceField(map);
  const flooded = (): InstanceType<typeof Path.Dijkstra> => {
    const search = new Path.Dijkstra(goal.x, goal.y, isOpenIn(map), { topology: 4 });
    // It spreads until it meets the cell asked for, so one off the grid has it fill the field.
    search.compute(-1, -1, () => {});
    return search;
  };

  field.compute([goal]);
  const peer = flooded();
  for (const { x, y } of walkers) {
    let steps = -1;
    peer.compute(x, y, () => steps++);
    const distance = field.distances[y * map.width + x];
    if (distance !== steps) throw new Error(`${map.name}, cell ${x}, ${y}: we count ${distance}, and rot-js ${steps}`);
  }
  return {
    ...mediansInTurns({ ours: () => field.compute([goal]) }, 40),
    ...mediansInTurns({ theirs: flooded }, 3),
  };
}

export const run: Suite = async () => {
  const maps = gridMaps().filter(({ width, height }) => width === 512 && height === 512);
  const races = maps.map((map) => ({ name: map.name, ...race(map) }));
  return [
    {
      work: `distance field, 512 x 512, geometric mean of ${maps.length} maps`,
      against: "`rot-js` Dijkstra",
      ours: geometricMean(races.map(({ ours }) => ours)),
      theirs: geometricMean(races.map(({ theirs }) => theirs)),
      target: { asFast: 50 },
    },
    {
      work: "distance field, times as fast on each map",
      result: races.map(({ name, ours, theirs }) => `${name} ${times(theirs / ours)}`).join(", "),
    },
    ...[false, true].map((diagonal) =>
      growthOf(`a new ${diagonal ? 8 : 4}-way distance field`, (ground) => {
        const goals = joinedCells(ground, 1);
        return () => {
          const field = createDistanceField(ground, { diagonal });
          field.compute(goals);
          return field;
        };
      }),
    ),
  ];
};
