import { expect, test } from "vitest";
import { createPathfinder } from "../index.js";
import { forRandomCases } from "../testing/dice.js";
import { plainApproach, plainFind } from "../testing/plain-search.js";

/** Closes the edge of a square, or all of it: a pocket or a lake. */
function closeAround({ width, height, blocked }, centre, radius, isSolid) {
  for (let cell = 0; cell < width * height; cell++) {
    const away = Math.max(Math.abs((cell % width) - centre.x), Math.abs(Math.floor(cell / width) - centre.y));
    if (away === radius || (isSolid && away < radius)) blocked[cell] = 1;
  }
}

test("of equal paths, each search gives the one that stored replays were played with", () => {
  forRandomCases(400, ({ between, below, pick, grid: anyGrid }) => {
    const side = () => 1 + below(pick(3, 12, 40, 40));
    const grid = anyGrid(side(), side(), pick(0, 0.1, 0.25, 0.4), pick(false, true));
    const anyCost = pick(
      () => 1 + below(3),
      () => pick(1, 1, 1.1, 1.5, Math.SQRT2),
      () => between(1, 4),
      () => pick(1, 1, 1, 1e17, Number.POSITIVE_INFINITY),
    );
    if (below(2)) grid.blocked = Uint8Array.from(grid.blocked);
    if (below(3)) grid.costs = Array.from(grid.blocked, anyCost);
    const diagonal = pick(false, true);
    const finder = createPathfinder(grid, { diagonal });
    const anyCell = () => ({ x: below(grid.width), y: below(grid.height) });

    for (let query = 0; query < 6; query++) {
      const [from, to] = [anyCell(), anyCell()];
      if (below(2)) closeAround(grid, to, below(5), below(2));
      if (below(8) === 0) grid.wrap = !grid.wrap;
      grid.blocked[below(grid.blocked.length)] = 0;
      if (grid.costs) grid.costs[below(grid.costs.length)] = anyCost();

      const limit = pick(undefined, undefined, below(4), between(0, 400));
      expect(finder.approach(from, to, { limit })).toEqual(plainApproach(grid, diagonal, from, to, limit));
      const range = { within: pick(1, 1.5, Math.sqrt(29), between(1, 9), 1 / 0), inSight: pick(false, true) };
      expect(finder.find(from, to, range)).toEqual(plainFind(grid, diagonal, from, to, range));
      // On other ground it is a jump point search, which chooses in its own way.
      if (grid.costs || grid.wrap) expect(finder.find(from, to)).toEqual(plainFind(grid, diagonal, from, to));
    }
  });
});

test.each([
  ["closed", 0, true, 9],
  ["in a lake", 4, true, 5],
  ["walled in", 3, false, 6],
])("an approach to a goal that is %s reads little of a large grid", (_, radius, isSolid, cost) => {
  const grid = { width: 400, height: 400, blocked: new Uint8Array(400 * 400) };
  closeAround(grid, { x: 210, y: 200 }, radius, isSolid);
  let reads = 0;
  const blocked = new Proxy([], { get: (_, key) => grid.blocked[key] + 0 * reads++ });
  expect(createPathfinder({ ...grid, blocked }).approach({ x: 200, y: 200 }, { x: 210, y: 200 }).cost).toBe(cost);
  expect(reads).toBeLessThan(10_000);
});
