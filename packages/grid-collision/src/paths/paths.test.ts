import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, createDistanceField, createPathfinder } from "../index.js";
import { anyGrid, gridOf, picture, plainCosts, plainSteps } from "../testing/pictures.js";

function drawn(grid, path) {
  return grid.marking((x, y) => path.cells.some((cell) => cell.x === x && cell.y === y));
}

test("a path goes round what costs more than the detour", () => {
  const grid = gridOf("A9B .#. ...");
  expect(drawn(grid, createPathfinder(grid).find(grid.where("A"), grid.where("B")))).toEqual(picture("*9* *#* ***"));
});

test("a diagonal cuts no corner", () => {
  const grid = gridOf("A#. ... ..B");
  const path = createPathfinder(grid, { diagonal: true }).find(grid.where("A"), grid.where("B"));
  expect(path.cost).toBeCloseTo(2 + Math.SQRT2);
  expect(createPathfinder(gridOf("A# #B"), { diagonal: true }).find({ x: 0, y: 0 }, { x: 1, y: 1 })).toBeUndefined();
});

test("on a grid that wraps, a path crosses the edge", () => {
  const grid = gridOf(".A.#..B", true);
  expect(drawn(grid, createPathfinder(grid).find(grid.where("A"), grid.where("B")))).toEqual(["**.#..*"]);
});

test("an approach ends as near as it can, and a change to the grid is seen by the next search", () => {
  const grid = gridOf("A..#B");
  const finder = createPathfinder(grid);
  expect(drawn(grid, finder.approach(grid.where("A"), grid.where("B")))).toEqual(["***#B"]);
  expect(finder.approach(grid.where("A"), grid.where("B"), { limit: 2 }).cost).toBe(1);
  grid.blocked[3] = 0;
  expect(finder.find(grid.where("A"), grid.where("B")).cost).toBe(4);
});

test("a cell off the grid has no path, and a grid of the wrong size is the caller's mistake", () => {
  expect(createPathfinder(gridOf("..")).find({ x: 0, y: 0 }, { x: 2, y: 0 })).toBeUndefined();
  expect(() => createPathfinder({ width: 3, height: 2, blocked: [0] })).toThrow("blocked has 1 cells");
  expect(() => createPathfinder({ ...gridOf(".."), costs: [1, 0.999] })).toThrow("costs[1]");
});

test("paths cost what a plain search finds, and their cells are legal steps that add up to it", () => {
  const property = fc.property(anyGrid, fc.boolean(), fc.nat(), (grid, diagonal, pick) => {
    const finder = createPathfinder(grid, { diagonal });
    const start = pick % grid.blocked.length;
    for (const [goal, cost] of plainCosts(grid, start, diagonal).entries()) {
      const path = finder.find(cellAt(grid, start), cellAt(grid, goal));
      if (!path && cost === Number.POSITIVE_INFINITY) continue;
      const cells = path.cells.map(({ x, y }) => y * grid.width + x);
      const stepCost = (from, to) =>
        Math.min(...plainSteps(grid, from, diagonal).flatMap(([next, paid]) => (next === to ? paid : [])));
      const walked = cells.slice(1).reduce((sum, cell, at) => sum + stepCost(cells[at], cell), 0);
      expect([cells[0], cells.at(-1), Math.abs(path.cost - cost) < 1e-9, Math.abs(walked - cost) < 1e-9]).toEqual([
        start,
        goal,
        true,
        true,
      ]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a distance field holds each cell's cost to the nearest goal, and its steps lead there", () => {
  const property = fc.property(anyGrid, fc.boolean(), fc.array(fc.nat(), { maxLength: 3 }), (grid, diagonal, picks) => {
    const goals = picks.map((pick) => pick % grid.blocked.length);
    const field = createDistanceField(grid, { diagonal });
    field.compute([cellAt(grid, 0)]);
    field.compute(goals.map((goal) => cellAt(grid, goal)));
    for (let cell = 0; cell < grid.blocked.length; cell += 5) {
      const costs = plainCosts(grid, cell, diagonal);
      expect(field.distances[cell]).toBeCloseTo(Math.min(...goals.map((goal) => costs[goal])), 8);
      if (!Number.isFinite(field.distances[cell])) continue;
      let at = cellAt(grid, cell);
      while (field.next(at)) at = field.next(at);
      expect(costs[at.y * grid.width + at.x]).toBeCloseTo(field.distances[cell], 8);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});

describe.each([
  ["bytes", (size) => new Uint8Array(size)],
  ["bytes at an odd offset", (size) => new Uint8Array(size + 1).subarray(1)],
  ["wide numbers", (size) => new Uint16Array(size)],
  ["a plain array", (size) => Array(size).fill(0)],
])("with walls in %s", (_, arrayOf) => {
  test.each([false, true])("a pathfinder in use gives the path that a new one would (diagonal: %s)", (diagonal) => {
    // Wider than the longest jump, and not a whole number of words.
    const [width, height] = [151, 71];
    const grid = { width, height, blocked: arrayOf(width * height) };
    const wall = grid.blocked instanceof Uint8Array ? 128 : 256;
    const [finder, field] = [createPathfinder(grid, { diagonal }), createDistanceField(grid, { diagonal })];
    const anyCell = fc.noBias(fc.nat(width * height - 1));
    for (const [start, goal, other] of fc.sample(fc.tuple(anyCell, anyCell, anyCell), { seed: 3, numRuns: 30 })) {
      const [from, to] = [cellAt(grid, start), cellAt(grid, goal)];
      const halfway = finder.find(from, to)?.cells.at(-3) ?? from;
      grid.blocked[halfway.y * width + halfway.x] = wall;
      grid.blocked.fill(other % 3 ? wall : 0, other, other + 40);
      const path = finder.find(from, to);
      expect(path).toEqual(createPathfinder(grid, { diagonal }).find(from, to));
      field.compute([to]);
      expect(path?.cost ?? Number.POSITIVE_INFINITY).toBeCloseTo(field.distances[start], 8);
    }
  });

  test("a change to any one cell is seen", () => {
    const grid = { width: 23, height: 1, blocked: arrayOf(23) };
    const finder = createPathfinder(grid);
    const cost = () => finder.find({ x: 0, y: 0 }, { x: 22, y: 0 })?.cost;
    for (let cell = 0; cell < 23; cell++) {
      expect(cost()).toBe(22);
      grid.blocked[cell] = 1;
      expect(cost()).toBeUndefined();
      grid.blocked[cell] = 0;
    }
  });
});

test.each([false, true])("a short search reads little of a large open grid (diagonal: %s)", (diagonal) => {
  let reads = 0;
  const blocked = new Proxy([], { get: (_, key) => (key === "length" ? 4_000_000 : 0 * reads++) });
  const finder = createPathfinder({ width: 2000, height: 2000, blocked }, { diagonal });
  expect(finder.find({ x: 1000, y: 1000 }, { x: 1005, y: 1000 }).cost).toBe(5);
  expect(reads).toBeLessThan(10_000);
});
