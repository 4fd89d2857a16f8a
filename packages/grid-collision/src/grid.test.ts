import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, createFieldOfView, createFlood, createMover, findRegions } from "./index.js";
import { anyGrid, gridOf, picture, plainCosts } from "./testing/pictures.js";

describe("sight", () => {
  function inSight(grid, radius) {
    const view = createFieldOfView(grid);
    view.compute(grid.where("@"), radius);
    return grid.marking((x, y) => view.sees({ x, y }));
  }

  test("a pillar casts a shadow, and is itself seen", () => {
    expect(inSight(gridOf("...... @.#... ......"), 9)).toEqual(picture("*****. ***... *****."));
  });

  test("it ends at the radius, and crosses the edge of a grid that wraps", () => {
    expect(inSight(gridOf("....... @...... ....... .......", true), 1)).toEqual(
      picture("*...... **....* *...... ......."),
    );
  });

  test("it reaches as far as the width plus the height, and no further", () => {
    const grid = gridOf("@... .#.. ...# .... #.#.", true);
    const visits = (radius) => {
      const seen = [];
      createFieldOfView(grid).compute(grid.where("@"), radius, (x, y) => seen.push([x, y]));
      return seen;
    };
    expect(visits(Number.POSITIVE_INFINITY)).toEqual(visits(9));
    const corridor = createFieldOfView({ width: 100_000, height: 1, blocked: new Uint8Array(100_000) });
    const seesTheEnd = (radius) => {
      corridor.compute({ x: 0, y: 0 }, radius);
      return corridor.sees({ x: 99_999, y: 0 });
    };
    expect([99_998.99, 99_999, 100_001, 100_002].map(seesTheEnd)).toEqual([false, true, true, true]);
  });

  test("it passes between any number of bars", () => {
    const grid = gridOf(`${".".repeat(81)} ${"#.".repeat(40)}# ${`${".".repeat(81)} `.repeat(39)}`);
    const view = createFieldOfView(grid);
    const viewer = { x: 40, y: 40 };
    const fromTheTop = Array.from({ length: 81 }, (_, x) => {
      view.compute({ x, y: 0 }, 99);
      return view.sees(viewer);
    });
    view.compute(viewer, 99);
    expect(fromTheTop.map((_, x) => view.sees({ x, y: 0 }))).toEqual(fromTheTop);
    expect(fromTheTop.filter(Boolean).length).toBeGreaterThan(30);
  });

  test("it is symmetric, on wrapping grids too, and visits each cell once", () => {
    const property = fc.property(anyGrid, fc.constantFrom(2, 4.5, 9, Number.POSITIVE_INFINITY), (grid, radius) => {
      const view = createFieldOfView(grid);
      const open = grid.blocked.flatMap((closed, cell) => (closed ? [] : cell));
      const seenFrom = new Map();
      for (const cell of open) {
        const seen = [];
        view.compute(cellAt(grid, cell), radius, (x, y) => seen.push(y * grid.width + x));
        seenFrom.set(cell, new Set(seen));
        expect(seenFrom.get(cell).size).toBe(seen.length);
      }
      expect(open.filter((a) => open.some((b) => seenFrom.get(a).has(b) !== seenFrom.get(b).has(a)))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test("a grid has from 1 to 8192 x 8192 cells", () => {
  const moverOn = (width, height) => () => createMover({ width, height, layers: [] }, {}).move(0, 0, 0, 0).outcome;
  expect([moverOn(1, 1)(), moverOn(8192, 8192)()]).toEqual(["moved", "moved"]);
  expect(moverOn(0, 1)).toThrow("whole numbers from 1");
  expect(moverOn(8192 * 8192 + 1, 1)).toThrow("at most 67108864 cells");
  expect(() => createFlood({ width: 1e6, height: 1e6 })).toThrow("got 1000000 x 1000000");
});

describe("regions", () => {
  test("two cells share one exactly when a walk joins them", () => {
    const property = fc.property(anyGrid, (grid) => {
      const { labels, sizes } = findRegions(grid);
      const joined = plainCosts(grid, 0, true).map(Number.isFinite);
      expect([...labels].map((label) => label >= 0 && label === labels[0])).toEqual(joined);
      expect(sizes.reduce((sum, size) => sum + size, 0)).toBe(grid.blocked.filter((closed) => !closed).length);
    });
    fc.assert(property, { seed: 2 });
  });

  test("a fill of four million cells ends, and a flood can be used without end", () => {
    expect(createFlood({ width: 2000, height: 2000, wrap: true }).fill({ x: 5, y: 5 }, () => true).length).toBe(
      4_000_000,
    );
    const flood = createFlood({ width: 3, height: 1 });
    let cells = 0;
    for (let round = 0; round < 70_000; round++) cells += flood.fill({ x: 0, y: 0 }, (cell) => cell !== 1).length;
    expect(cells).toBe(70_000);
  });
});

describe("movement rules", () => {
  const kinds = [["ground"], ["solid"], ["solid", "water"]];
  const layers = [
    { kinds, cells: [0, 0, 0, -1, -1] },
    { kinds, cells: [-1, 1, 2, -1, 1] },
  ];
  const grid = { width: 5, height: 1, layers };
  const walker = { underfoot: [{ layers: [0] }], blockedBy: [{ tag: "solid" }] };

  test("say what must be underfoot, what blocks and what is excepted", () => {
    const closed = (rule) => createMover(grid, rule).blocked().join("");
    expect(closed(walker)).toBe("01111");
    expect(closed({ ...walker, except: ["water"] })).toBe("01011");
    expect(closed({ underfoot: [{ absent: true }, { tag: "water" }] })).toBe("11001");
    expect(closed({})).toBe("00000");
  });

  test("a move says where it led, or what it met", () => {
    const mover = createMover(grid, walker);
    expect({ ...mover.move(1, 0, -1, 0) }).toEqual({ outcome: "moved", x: 0, y: 0, index: 0, layer: -1, kind: -1 });
    expect(mover.move(1, 0, 1, 0)).toMatchObject({ outcome: "met", x: 2, layer: 1, kind: 2 });
    expect(mover.move(2, 0, 1, 0).outcome).toBe("no-footing");
    expect(mover.move(0, 0, -1, 0).outcome).toBe("edge");
    expect(createMover({ ...grid, wrap: true }, walker).move(0, 0, -1, 0)).toMatchObject({ outcome: "met", x: 4 });
  });
});

test("sight with no radius goes as far as the walls let it", () => {
  const sight = createFieldOfView({ width: 4, height: 1, blocked: [0, 0, 1, 0] });
  sight.compute({ x: 0, y: 0 });
  expect([0, 1, 2, 3].map((x) => sight.sees({ x, y: 0 }))).toEqual([true, true, true, false]);
});

test("a picture in text is no grid, as each of its cells would be closed", () => {
  expect(() => createFieldOfView({ width: 2, height: 1, blocked: ".#" })).toThrow("a number for each cell");
});
