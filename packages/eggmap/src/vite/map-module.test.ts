import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addElements, createEggMap, decodeEggMap, encodeEggMap } from "../index.js";
import { moduleOf } from "./map-module.js";

const evaluated = (source) => new Function(source.replace("export default", "return"))();

function decoded(width, height, paint) {
  const map = createEggMap({ width, height, tileWidth: 1, tileHeight: 1 });
  addElements(map, Array(300).fill({ pixels: Uint8Array.of(1, 2, 3, 255) }));
  paint(map);
  return decodeEggMap(new Uint8Array(encodeEggMap(map))).map;
}

test("a module gives the very map that was decoded", () => {
  const stroke = fc.tuple(fc.nat(10), fc.integer({ min: -1, max: 299 }), fc.nat(400), fc.nat(400));
  fc.assert(
    fc.property(fc.array(stroke), fc.string({ unit: "grapheme" }), fc.uint8Array(), (strokes, title, extra) => {
      const map = decoded(20, 20, ({ layers, meta, extras }) => {
        for (const [z, element, from, to] of strokes) layers[z].fill(element, from, to);
        meta.title = `</script>${title}`;
        extras.set("__proto__", extra);
      });
      deepStrictEqual(evaluated(moduleOf(map)), map);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the module of a map of 1000 x 1000 grows with what is painted, not with its cells", () => {
  const map = decoded(1000, 1000, ({ layers }) => {
    layers[0].fill(3);
    for (let cell = 0; cell < 1e6; cell += 101) layers[5][cell] = cell % 300;
  });
  const source = moduleOf(map);
  expect(source.length).toBeLessThan(100_000);
  deepStrictEqual(evaluated(source), map);
});
