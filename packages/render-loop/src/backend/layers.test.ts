import fc from "fast-check";
import { expect, test } from "vitest";
import { Layers } from "./layers.js";
import { COLOR, Marks, STRIDE } from "./marks.js";

const layer = fc.oneof(
  fc.integer({ min: -2, max: 2 }),
  fc.double({ noNaN: true }),
  fc.constantFrom(-0, 1e9, 1e9 + 1e-6, Number.MAX_VALUE, Infinity, -Infinity),
);
/** A layer, and how many marks are then drawn. */
const run = fc.tuple(layer, fc.oneof({ weight: 30, arbitrary: fc.nat(3) }, { weight: 1, arbitrary: fc.nat(1500) }));

test("frame after frame, marks come out lowest layer first, and in the order of their calls within a layer", () => {
  // Layers that differ only in their last bits take another way through the sort.
  const close = Array.from({ length: 200 }, (_, at) => [1e12 + ((at * 37) % 50), 1]);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.array(run, { maxLength: 60, size: "max" }))), (frames) => {
      const marks = new Marks();
      const layers = new Layers(marks);
      for (const [first, runs] of frames) {
        marks.clear();
        layers.clear();
        const drawn = [];
        const draw = (layer, count) => {
          for (let left = count; left > 0; left--) marks.add(0, 0, drawn.push({ layer, id: drawn.length + 1 }));
        };
        draw(0, first);
        for (const [layer, count] of runs) {
          layers.enter(layer);
          draw(layer, count);
        }
        layers.sort();
        const ids = Array.from({ length: marks.end / STRIDE }, (_, at) => marks.words[at * STRIDE + COLOR]);
        drawn.sort((a, b) => Number(a.layer > b.layer) - Number(a.layer < b.layer));
        expect(ids.join()).toBe(drawn.map(({ id }) => id).join());
      }
    }),
    { seed: 1, numRuns: 25, examples: [[[[1, close]]]] },
  );
});
