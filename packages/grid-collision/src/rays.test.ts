import { expect, test } from "vitest";
import { castRay, hasLineOfSight, sweep } from "./index.js";
import { boxesOf, forRandomCases } from "./testing/dice.js";
import { gridOf } from "./testing/pictures.js";

const at = (x, y) => ({ x, y });

test("a ray gives the cell, the point, how far and the normal", () => {
  const grid = gridOf("..... ..... ..... ...#.");
  const hit = { x: 48, y: 56, column: 3, row: 3, fraction: 0.5, distance: 50, normal: at(-1, 0) };
  expect(castRay(grid, at(8, 26), 80, 60, { cellSize: 16 })).toEqual(hit);
  expect(castRay(grid, at(3.5, -1e9), 0, 1e300)).toMatchObject({ y: 3, row: 3, normal: at(0, -1) });
  expect(castRay(grid, at(3.5, 3.5), 1, 0)).toMatchObject({ x: 3.5, fraction: 0, normal: at(0, 0) });
  expect(castRay(grid, at(0.5, 0.5), 1e300, 1)).toBeUndefined();
  expect(castRay(grid, at(0.5, 0.5), 0, 0)).toBeUndefined();
});

test("a ray may end on a wall, leave it or graze it", () => {
  const floor = gridOf("... ... ... ###");
  expect(castRay(floor, at(1.5, 0), 0, 3)).toBeUndefined();
  expect(castRay(floor, at(0, 3), 3, 0)).toBeUndefined();
  expect(castRay(floor, at(0.4, 3 * 0.1), -0.1, -0.1, { cellSize: 0.1 })).toBeUndefined();
  expect(castRay(floor, at(1, 3), 1, 1)).toMatchObject({ fraction: 0, normal: at(0, -1) });
  expect(castRay(gridOf(".# .#"), at(0.5, 0.5), 1, 1)).toMatchObject({ x: 1, y: 1, normal: at(-1, 0) });
  expect(hasLineOfSight(gridOf(".# .."), at(0.5, 0.5), at(1.5, 1.5))).toBe(true);
});

test("nothing passes between two walls that touch", () => {
  expect(hasLineOfSight(gridOf(".# #."), at(0.5, 0.5), at(1.5, 1.5))).toBe(false);
  expect(hasLineOfSight(gridOf(".#.. ..#."), at(0, 1), at(4, 1))).toBe(false);
  expect(hasLineOfSight(gridOf(".#. .#."), at(0, 1), at(3, 1))).toBe(false);
  const stairs = gridOf("....# ...#. ..#.. .#... #....");
  forRandomCases(500, ({ between, below, pick }) => {
    const cellSize = pick(1, 24, 0.3);
    const near = () => pick(below(5) / 2, between(0, 2)) * 0.99 ** below(2);
    const [a, b] = [at(near() * cellSize, near() * cellSize), at((5 - near()) * cellSize, (5 - near()) * cellSize)];
    const onEdge = (a.x === 0 && b.x === 0) || (a.y === 0 && b.y === 0);
    expect(hasLineOfSight(stairs, a, b, { cellSize })).toBe(onEdge);
    expect(castRay(stairs, b, a.x - b.x, a.y - b.y, { cellSize })).toBeDefined();
  });
});

test("a wall can be seen, but not seen through", () => {
  expect(hasLineOfSight(gridOf("..##"), at(0.5, 0.5), at(2.5, 0.5))).toBe(true);
  expect(hasLineOfSight(gridOf("..##"), at(0.5, 0.5), at(3.5, 0.5))).toBe(false);
  expect(hasLineOfSight(gridOf(".#."), at(1, 0.5), at(2, 0.5))).toBe(false);
});

test("on a grid that wraps, a ray goes round and sight takes the shortest way", () => {
  const ring = gridOf("..#... ......", true);
  expect(castRay(ring, at(4.5, 0.5), 1e300, 0)).toMatchObject({ x: 8, column: 2 });
  expect(castRay(ring, at(4.5, 1.5), 1e300, 0)).toBeUndefined();
  expect(hasLineOfSight(ring, at(0.5, 0.5), at(4.5, 0.5))).toBe(true);
  expect(hasLineOfSight(ring, at(1.5, 0.5), at(3.5, 0.5))).toBe(false);
  expect(hasLineOfSight(ring, at(0.5, 0.5), at(3.5, 0.5))).toBe(true);
});

test("a ray stops where a point swept against every wall does", () => {
  forRandomCases(600, ({ between, below, pick, grid: anyGrid }) => {
    const grid = anyGrid(7, 6, 0.15, below(3) === 0);
    const cellSize = { width: pick(1, 16, 0.3), height: pick(1, 24, 0.3) };
    const from = at(between(-2, 9) * cellSize.width, between(-2, 8) * cellSize.height);
    const [byX, byY] = [pick(0, 1, 1) * between(-9, 9) * cellSize.width, between(-9, 9) * cellSize.height];
    let first = null;
    for (const wall of boxesOf(grid, grid.blocked, cellSize.width, cellSize.height)) {
      const normal = {};
      const fraction = sweep({ ...from, width: 0, height: 0 }, byX, byY, wall, normal);
      if (fraction < (first?.fraction ?? 1)) first = { fraction, normal, wall };
    }
    const hit = castRay(grid, from, byX, byY, { cellSize });
    if (!first) return expect(hit).toBeUndefined();
    expect(hit).toEqual({
      x: expect.closeTo(from.x + byX * first.fraction, 9),
      y: expect.closeTo(from.y + byY * first.fraction, 9),
      column: (Math.round(first.wall.x / cellSize.width) + 14) % 7,
      row: (Math.round(first.wall.y / cellSize.height) + 12) % 6,
      fraction: expect.closeTo(first.fraction, 9),
      distance: expect.closeTo(Math.hypot(byX, byY) * first.fraction, 9),
      normal: first.normal,
    });
  });
});

test("sight is the same from either end, and between open cells agrees with a ray", () => {
  forRandomCases(1500, ({ between, below, pick, grid: anyGrid }) => {
    const [grid, cellSize] = [anyGrid(6, 6, 0.2, below(2) === 0), pick(1, 24, 0.3)];
    const place = () => pick(below(12) / 2, below(60) / 10, between(-1, 7)) * cellSize;
    const [a, b] = [at(place(), place()), at(place(), place())];
    expect(hasLineOfSight(grid, a, b, { cellSize })).toBe(hasLineOfSight(grid, b, a, { cellSize }));
    const [c, d] = [at(below(6) + 0.5, below(6) + 0.5), at(below(6) + 0.5, below(6) + 0.5)];
    if (grid.wrap || castRay(grid, c, 0, 0) || castRay(grid, d, 0, 0)) return;
    expect(hasLineOfSight(grid, c, d)).toBe(!castRay(grid, c, d.x - c.x, d.y - c.y));
  });
});

test("a caller's mistake is named", () => {
  expect(() => castRay(gridOf(".."), at(0, 0), Number.POSITIVE_INFINITY, 0)).toThrow(/a ray needs finite/);
  expect(() => hasLineOfSight(gridOf(".."), at(0, 0), { column: 1 })).toThrow(/a point needs finite/);
  expect(() => hasLineOfSight(gridOf(".."), at(0, 0), at(1, 0), { cellSize: -1 })).toThrow(/cellSize/);
});
