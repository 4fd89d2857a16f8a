import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt, createPathfinder, hasLineOfSight } from "../index.js";
import { anyGrid, gridOf, plainCosts, plainSteps } from "../testing/pictures.js";

test("an archer stops in range, or walks on until the target is in sight", () => {
  const grid = gridOf("A.#.B ..#.. .....");
  const find = (range) => createPathfinder(grid).find(grid.where("A"), grid.where("B"), range);
  expect(find({ within: 3 }).cells.at(-1)).toEqual({ x: 1, y: 0 });
  expect(find({ within: 3, inSight: true }).cells.at(-1)).toEqual({ x: 2, y: 2 });
  expect(find({ inSight: true }).cost).toBe(4);
  expect(find({ within: 0 })).toEqual(find());
  expect(() => find({ within: Number.NaN })).toThrow(/within is a distance/);
});

test("a path to a range costs what the cheapest cell in that range does", () => {
  const ranges = fc.record({
    within: fc.constantFrom(0, 0.5, 1, Math.SQRT2, 2, 3, Math.sqrt(13), 5, 7.5, 1 / 0),
    inSight: fc.boolean(),
  });
  const anyCell = fc.noBias(fc.nat(9999));
  const property = fc.property(
    fc.noBias(anyGrid),
    anyCell,
    anyCell,
    fc.boolean(),
    ranges,
    (grid, a, b, diagonal, range) => {
      const [start, goal] = [a % grid.blocked.length, b % grid.blocked.length];
      const [from, to] = [cellAt(grid, start), cellAt(grid, goal)];
      const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
      const apart = (by, size) => (grid.wrap ? Math.min(Math.abs(by), size - Math.abs(by)) : by);
      const inRange = (cell) =>
        Math.hypot(apart(cell.x - to.x, grid.width), apart(cell.y - to.y, grid.height)) <= range.within + 1e-9 &&
        (!range.inSight || hasLineOfSight(grid, centre(cell), centre(to)));
      const least = Math.min(...plainCosts(grid, start, diagonal).filter((_, cell) => inRange(cellAt(grid, cell))));

      const finder = createPathfinder(grid, { diagonal });
      const before = finder.approach(from, to);
      const path = finder.find(from, to, range);
      expect(finder.approach(from, to)).toEqual(before);
      if (least === Number.POSITIVE_INFINITY) return void expect(path).toBeUndefined();
      expect(path.cost).toBeCloseTo(least, 9);
      expect([path.cells[0], inRange(path.cells.at(-1))]).toEqual([from, true]);
      const indices = path.cells.map(({ x, y }) => y * grid.width + x);
      const stepCost = (cell, at) =>
        Math.min(...plainSteps(grid, indices[at], diagonal).flatMap(([next, cost]) => (next === cell ? [cost] : [])));
      expect(indices.slice(1).reduce((sum, cell, at) => sum + stepCost(cell, at), 0)).toBeCloseTo(least, 9);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 800 });
});
