import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, sin } from "../index.js";
import { trigSamples } from "../testing/trig-samples.js";

const place = (value) => new BigInt64Array(Float64Array.of(value).buffer)[0];
const ulpsApart = (a, b) => Math.abs(Number(place(a) - place(b)));

test("the bits never change, since replays hold them", () => {
  const bytes = new Uint8Array(Float64Array.from(trigSamples({ sin, cos, atan2 })).buffer);
  expect(createHash("sha256").update(bytes).digest("hex").slice(0, 16)).toBe("671ee4731a0019a6");
});

test("each is the engine's own result or the double next to it, at any size", () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer().map((whole) => whole / 1e8),
    fc.integer({ min: -1e6, max: 1e6 }).map((quarters) => (quarters * Math.PI) / 2),
  );
  const worst = (x, y) =>
    Math.max(ulpsApart(sin(x), Math.sin(x)), ulpsApart(cos(x), Math.cos(x)), ulpsApart(atan2(y, x), Math.atan2(y, x)));
  fc.assert(
    fc.property(number, number, (x, y) => worst(x, y) <= 1),
    { seed: 1, numRuns: 5000 },
  );
});

test("zeros keep their sign, and axes, diagonals, infinities and NaN are as in Math", () => {
  const edges = [0, -0, 1, -1, Infinity, -Infinity, Number.NaN];
  for (const x of edges) {
    if (Math.abs(x) !== 1) expect([sin(x), cos(x)]).toEqual([Math.sin(x), Math.cos(x)]);
    for (const y of edges) expect(atan2(y, x), `${y}, ${x}`).toBe(Math.atan2(y, x));
  }
  expect([sin(Math.PI / 2), cos(Math.PI)]).toEqual([1, -1]);
});
