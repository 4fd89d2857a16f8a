import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createPairFinder, overlaps, sweep } from "../index.js";

const box = (x, y, width = 10, height = 10) => ({ x, y, width, height });
const place = fc.oneof(
  fc.integer({ min: -60, max: 60 }),
  fc.double({ min: -400, max: 400, noNaN: true }),
  fc.constantFrom(-1e12, 1e12),
);
const size = fc.oneof(
  { weight: 9, arbitrary: fc.nat(25) },
  { weight: 1, arbitrary: fc.constantFrom(0, 0.01, 300, 5000) },
);
const anyBox = fc.tuple(place, place, size, size).map((numbers) => box(...numbers));

function pairsOf(finder, boxes) {
  const pairs = [];
  finder.clear();
  for (const { x, y, width, height } of boxes) finder.add(x, y, width, height);
  const count = finder.forEachPair((a, b) => pairs.push(`${a} ${b}`));
  expect(count).toBe(pairs.length);
  return pairs.sort();
}

test("the pairs are exactly those that testing every two boxes finds, each once", () => {
  const finder = createPairFinder();
  const property = fc.property(fc.array(anyBox, { maxLength: 120, size: "max" }), (boxes) => {
    const plain = boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlaps(a, b) ? [`${i} ${j}`] : [])));
    expect(pairsOf(finder, boxes)).toEqual(plain.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

const crowds = {
  "like sizes": (draw) => box(draw(-300, 300), draw(-300, 300), draw(5, 20), draw(5, 20)),
  "sizes from 1 to 2,000": (draw) => box(draw(-900, 900), draw(-900, 900), 2 ** draw(0, 11), 2 ** draw(0, 6)),
  "mostly small": (draw) => box(draw(0, 700), draw(0, 700), 4 / draw(0.001, 1) ** 0.6, 4 / draw(0.001, 1) ** 0.6),
  "points among boxes": (draw) => box(draw(0, 99), draw(0, 99), ...(draw(0, 2) < 1 ? [0, 0] : [9, 9])),
  "whole numbers": (draw) => box(...[40, 40, 5, 5].map((most) => Math.floor(draw(0, most)))),
  "one column": (draw) => box(0, draw(0, 5000), 10, 10),
  "one heap": (draw) => box(draw(0, 1), draw(0, 1)),
  "the last cell, and past it": (draw) => box(2 ** 43 * (256 / 255) + draw(-200, 200), draw(0, 200), 8, 8),
  "the ends of the doubles": (draw) => {
    const unit = [1e-320, 1e-45, 1, 1e40, 1e306][Math.floor(draw(0, 5))];
    return box(draw(-30, 30) * unit, draw(-30, 30) * unit, draw(0, 9) * unit, draw(0, 9) * unit);
  },
};

test.each(Object.keys(crowds))("a crowd's pairs are exact, each once: %s", (name) => {
  const words = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 3500 });
  const draw = (min, max) => min + (words.pop() / 2 ** 31) * (max - min);
  const finder = createPairFinder();
  for (const length of [40, 500, 150]) {
    const boxes = Array.from({ length }, () => crowds[name](draw));
    const plain = boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlaps(a, b) ? [`${i} ${j}`] : [])));
    expect(pairsOf(finder, boxes).join()).toBe(plain.sort().join());
  }
});

test("a box may end at the largest number, and not past it", () => {
  const most = Number.MAX_VALUE;
  expect(pairsOf(createPairFinder(), [box(0, 0, most, most), box(most / 2, 5, most / 2)])).toEqual(["0 1"]);
  expect(() => createPairFinder().add(most, -most, most, 1)).toThrow("a box needs finite numbers");
});

test("boxes that only touch are no pair", () => {
  expect(pairsOf(createPairFinder(), [box(0, 0), box(10, 0), box(0, 10), box(9, 9)])).toEqual(["0 3", "1 3", "2 3"]);
});

test("once grown, a frame makes no new buffer", () => {
  const finder = createPairFinder();
  const frame = (shift) =>
    pairsOf(
      finder,
      Array.from({ length: 2000 }, (_, at) => box((at * 37 + shift) % 900, (at * 91) % 700)),
    );
  frame(0);
  const made = vi.fn();
  for (const name of ["Int32Array", "Float64Array"]) vi.stubGlobal(name, made);
  for (let shift = 1; shift < 20; shift++) frame(shift);
  vi.unstubAllGlobals();
  expect(made).not.toHaveBeenCalled();
});

test("a box that is not a number is the caller's mistake", () => {
  expect(() => createPairFinder().add(Number.NaN, 0, 1, 1)).toThrow(RangeError);
});

test.each([
  ["meets it half way", box(0, 0), 40, 0, 0.5],
  ["passes clean through in one step", box(0, 0), 1e6, 0, 0.00002],
  ["is inside already", box(25, 0), -100, 0, 0],
  ["stops just touching", box(0, 0), 20, 0, Number.POSITIVE_INFINITY],
  ["slides along its edge", box(0, 10), 100, 0, Number.POSITIVE_INFINITY],
  ["moves away", box(20, 0), -5, 0, Number.POSITIVE_INFINITY],
  ["cuts past its corner", box(0, 0), 50, 50, Number.POSITIVE_INFINITY],
])("a swept box that %s", (_, moving, byX, byY, time) => {
  expect(sweep(moving, byX, byY, box(30, 0))).toBe(time);
});

test("a sweep misses no overlap that small steps would find, and finds none earlier", () => {
  const whole = fc.integer({ min: -40, max: 40 });
  const small = fc
    .tuple(whole, whole, fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }))
    .map((numbers) => box(...numbers));
  const property = fc.property(small, small, whole, whole, (moving, obstacle, byX, byY) => {
    const time = sweep(moving, byX, byY, obstacle);
    const hitsAt = (t) => overlaps({ ...moving, x: moving.x + byX * t, y: moving.y + byY * t }, obstacle);
    for (let step = 0; step <= 64; step++) if (hitsAt(step / 64)) expect(time).toBeLessThanOrEqual(step / 64);
    if (time <= 1) expect(hitsAt(time + 1e-6)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test.each([
  ["the left side", box(-20, 3), 40, 1, { x: -1, y: 0 }],
  ["the right side, from flush", box(10, 3), -1, 1, { x: 1, y: 0 }],
  ["the underside", box(-12, 20), 20, -20, { x: 0, y: 1 }],
  ["the side, after passing the top", box(-20, -12), 20, 20, { x: -1, y: 0 }],
  ["an exact corner, as the top", box(-20, -20), 20, 20, { x: 0, y: -1 }],
  ["a miss", box(-20, 3), 5, 0, { x: 0, y: 0 }],
  ["an overlap from the start", box(3, 3), 5, 0, { x: 0, y: 0 }],
])("a sweep fills in its normal: %s", (_, from, byX, byY, expected) => {
  const normal = { x: 9, y: 9 };
  expect(sweep(from, byX, byY, box(0, 0), normal)).toBe(sweep(from, byX, byY, box(0, 0)));
  expect(normal).toEqual(expected);
});
