import { describe, expect, test } from "vitest";
import {
  cellAt,
  cellIndex,
  createDistanceField,
  createFieldOfView,
  createMover,
  createPathfinder,
  findRegions,
  overlaps,
  shortestOffset,
  sweep,
} from "./index.js";

const at = (x, y = 0) => ({ x, y });
const row = (more) => ({ width: 3, height: 1, blocked: [0, 0, 0], ...more });
const walled = () => ({ width: 3, height: 1, layers: [{ cells: [-1, 0, -1], kinds: [["wall"]] }] });
const moverOn = (grid = walled()) => createMover(grid, { blockedBy: [{ tag: "wall" }] });
const box = { x: 0, y: 0, width: 1, height: 1 };

test.each(
  Object.entries({
    "a move from half a cell": () => moverOn().move(0.5, 0, 1, 0),
    "a move by half a cell": () => moverOn().move(0, 0, 0.5, 0),
    "a move whose halves add up": () => moverOn().move(0.5, 0, 0.5, 0),
    "an index past the grid": () => moverOn().canEnter(99),
    "half an index": () => moverOn().canEnter(0.5),
    "an index of NaN": () => moverOn().canEnter(Number.NaN),
    "a buffer of another size": () => moverOn().blocked(new Uint8Array(2)),
    "the index of half a row": () => cellIndex(row(), 0, 0.5),
    "the index of NaN, wrapped": () => cellIndex(row({ wrap: true }), Number.NaN, 0),
    "the cell of an index past the grid": () => cellAt(row(), 3),
    "the cell of -1": () => cellAt(row(), -1),
    "an offset from NaN": () => shortestOffset(Number.NaN, 1, 3, false),
    "an offset round nothing": () => shortestOffset(0, 1, 0, true),
    "a sweep from NaN": () => sweep({ ...box, x: Number.NaN }, 0, 1, box),
    "a sweep by NaN": () => sweep(box, Number.NaN, 0, box),
    "a box of negative size": () => overlaps(box, { ...box, width: -1 }),
    "a radius of NaN": () => createFieldOfView(row()).compute(at(0), Number.NaN),
    "a limit of NaN": () => createPathfinder(row()).approach(at(0), at(2), { limit: Number.NaN }),
  }),
)("%s is refused", (_, call) => {
  expect(call).toThrow(RangeError);
});

test("what is off the edge cannot be entered, or moved from", () => {
  expect(moverOn().canEnter(cellIndex(row(), 3, 0))).toBe(false);
  expect(moverOn().move(-1, 0, 1, 0).outcome).toBe("edge");
});

describe("an array that is replaced is read afresh", () => {
  const askers = {
    find(grid) {
      const finder = createPathfinder(grid);
      return () => finder.find(at(0), at(2)) !== undefined;
    },
    approach(grid) {
      const finder = createPathfinder(grid);
      return () => finder.approach(at(0), at(2)).cells.length === 3;
    },
    field(grid, options) {
      const field = createDistanceField(grid, options);
      return () => {
        field.compute([at(2)]);
        return field.distances[0] === 2;
      };
    },
    "field with diagonals": (grid) => askers.field(grid, { diagonal: true }),
    sight(grid) {
      const sight = createFieldOfView(grid);
      return () => {
        sight.compute(at(0));
        return sight.sees(at(2));
      };
    },
    regions(grid) {
      const regions = findRegions(grid);
      return () => {
        regions.compute();
        return regions.sizes.length === 1;
      };
    },
  };

  test.each(Object.entries(askers))("by %s", (_, askerOn) => {
    const grid = row();
    const isJoined = askerOn(grid);
    expect(isJoined()).toBe(true);
    grid.blocked = Uint8Array.of(0, 1, 0);
    expect(isJoined()).toBe(false);
    grid.blocked = [0, 0];
    expect(isJoined).toThrow("blocked has 2 cells");
    grid.width = 2;
    expect(isJoined).toThrow("was 3 x 1");
  });

  test("by a mover", () => {
    const grid = walled();
    const mover = moverOn(grid);
    grid.layers[0].cells = [0, -1, -1];
    expect([mover.canEnter(0), mover.move(0, 0, 1, 0).outcome]).toEqual([false, "moved"]);
    grid.layers[0].cells = [];
    expect(() => mover.canEnter(0)).toThrow("layer 0 has 0 cells");
  });

  test("and so are costs and wrap, as they come and go", () => {
    const grid = row();
    const [finder, field] = [createPathfinder(grid), createDistanceField(grid)];
    const costs = [{ costs: [1, 5, 1] }, { costs: undefined }, { wrap: true }].map((change) => {
      Object.assign(grid, change);
      field.compute([at(2)]);
      return [finder.find(at(0), at(2)).cost, field.distances[0]];
    });
    expect(costs.flat()).toEqual([6, 6, 2, 2, 1, 1]);
  });
});

test("a cost of 0 is refused once its cell opens", () => {
  const grid = row({ blocked: [0, 1, 0], costs: [1, 0, 1] });
  const [finder, field] = [createPathfinder(grid), createDistanceField(grid)];
  field.compute([at(2)]);
  grid.blocked[1] = 0;
  expect(() => field.next(at(0))).toThrow("costs[1] is 0");
  expect(() => field.compute([at(2)])).toThrow("costs[1] is 0");
  expect(() => finder.find(at(0), at(2))).toThrow("costs[1] is 0");
  grid.costs[1] = 1;
  field.compute([at(0)]);
  expect([...field.distances]).toEqual([0, 1, 2]);
});

test("a walker stops at a wall that is newer than the field, and does not go back and forth", () => {
  const grid = { width: 4, height: 1, blocked: [0, 0, 0, 0] };
  const field = createDistanceField(grid);
  field.compute([at(3)]);
  grid.blocked[2] = 1;
  expect([field.next(at(0)), field.next(at(1))]).toEqual([at(1), undefined]);
});
