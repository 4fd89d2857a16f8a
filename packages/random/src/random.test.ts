import { expect, test } from "vitest";
import { chance, createRandom, nextFloat, nextInt, noise, pick } from "./index.js";

const draw = (random, count = 5) => Array.from({ length: count }, () => nextInt(random, 0, 999));

test("the sequences are a contract: replays depend on them", () => {
  expect(draw(createRandom(42))).toMatchInlineSnapshot(`
    [
      180,
      652,
      491,
      487,
      548,
    ]
  `);
  expect(nextFloat(createRandom("coast", "loot"))).toMatchInlineSnapshot(`0.3881607635412365`);
  expect(noise(7, -3, 2_000_000)).toMatchInlineSnapshot(`0.05716953589580953`);
});

test("a number and its text are one seed", () => {
  expect(draw(createRandom("42"))).toEqual(draw(createRandom(42)));
});

test("named streams of one seed differ, however name and seed are split", () => {
  const streams = [createRandom("bc"), createRandom("bc", "a"), createRandom("c", "ab"), createRandom("abc")];
  expect(new Set(streams.map((random) => draw(random).join())).size).toBe(4);
});

test("a stream saved as JSON goes on as the original does", () => {
  const random = createRandom(1);
  draw(random);
  expect(draw(JSON.parse(JSON.stringify(random)))).toEqual(draw(random));
});

test("a die shows each face as often, even as the first draw of neighbouring seeds", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 30_000; seed++) counts[nextInt(createRandom(seed), 1, 6) - 1]++;
  for (const count of counts) expect(Math.abs(count - 5000)).toBeLessThan(250);
});

test("chance and noise hold their odds", () => {
  const random = createRandom(3);
  let lucky = 0;
  let low = 0;
  for (let cell = 0; cell < 40_000; cell++) {
    if (chance(random, 0.05)) lucky++;
    if (noise(5, cell % 200, Math.floor(cell / 200)) < 0.1) low++;
  }
  expect(Math.abs(lucky - 2000)).toBeLessThan(150);
  expect(Math.abs(low - 4000)).toBeLessThan(200);
});

test("a caller's mistake throws", () => {
  expect(() => nextInt(createRandom(1), 3, 2)).toThrow("got 3 and 2");
  expect(() => nextInt(createRandom(1), 0.5, 2)).toThrow(RangeError);
  expect(() => pick(createRandom(1), [])).toThrow("at least one item");
});

test("noise takes any seed that a stream does", () => {
  const row = (seed) => [0, 1, 2].map((x) => noise(seed, x, 5)).join();
  expect(new Set([0, "", "moss", "fern", 0.25, 0.5, 1e300].map(row)).size).toBe(7);
  expect([row("42"), row("-1"), row("0.5")]).toEqual([row(42), row(-1), row(0.5)]);
});

test("a stream with no seed is refused, as it would be the same one in every game", () => {
  expect(() => createRandom()).toThrow("needs a seed");
});

test.each(
  Object.entries({
    "a seed of NaN": () => createRandom(Number.NaN),
    "noise with no seed": () => noise(undefined, 0, 0),
    "noise on half a cell": () => noise(1, 0.5, 0),
    "noise on NaN": () => noise(1, 0, Number.NaN),
    "a chance of NaN": () => chance(createRandom(1), Number.NaN),
    "a chance that is not given": () => chance(createRandom(1)),
    "a float up to Infinity": () => nextFloat(createRandom(1), 0, Number.POSITIVE_INFINITY),
  }),
)("%s is refused", (_, call) => {
  expect(call).toThrow(/needs .*; got /);
});
