import { createRandom, pick } from "@gridcade/random";
import { expect, test } from "vitest";
import { busyIsland } from "../testing/island.js";
import { eggHunter } from "./index.js";

const census = ({ lands, collected }) => ({
  eggs: lands.reduce((total, { eggs }) => total + eggs.size, collected),
  ducks: lands.flatMap(({ ducks }) => ducks).length,
});

test.each([1, 2, 3, 4])("eggs and ducks add up to what the events tell (seed %i)", (seed) => {
  const { run } = busyIsland(seed);
  const random = createRandom(seed);
  const [start, told] = [census(run.state), census(run.state)];
  while (run.tick < 3000 && !eggHunter.outcome(run.state, 0)) {
    for (const { type } of run.step(run.tick % 7 === 0 ? pick(random, eggHunter.moves(run.state, 0)) : [])) {
      if (type === "lay") told.eggs++;
      else if (type === "hatch") told.ducks++;
      else if (type === "duck-gone") told.ducks--;
    }
    expect(census(run.state)).toEqual(told);
  }
  expect(told).not.toEqual(start);
});
