import { expect, test } from "vitest";
import { createPen, flat, glow, inked, markup, material, oval, scatter, svgDocument, times } from "./index.js";

const red = material("#ff8080", "#ff0000", "#800000");
const { solid, bleached } = createPen("#102030");

test("a drawing is painted in order, without the parts that are switched off", () => {
  expect(markup(["a", [false, "b", [undefined, "c"]], "d"])).toBe("abcd");
});

test("a document defines each clip and gradient once, however often it is used", () => {
  const svg = svgDocument(
    -8,
    16,
    times(3, (i) => [solid(oval(0, 0, 5), red), glow(i, 0, 4, 4, "#ffffff", 1)]),
  );
  const defined = [...svg.matchAll(/ id="(.+?)"/g)].map((match) => match[1]);
  const used = new Set([...svg.matchAll(/url\(#(.+?)\)/g)].map((match) => match[1]));
  expect(defined).toHaveLength(2);
  expect(new Set(defined)).toEqual(used);
});

test("an outline keeps its weight when its figure is scaled", () => {
  const widths = (scale) =>
    [...inked(solid(oval(0, 0, 5), red), scale).matchAll(/stroke-width="(.+?)"/g)].map((match) => match[1] * scale);
  expect(widths(2)).toEqual(widths(1));
});

test("bleaching spares the ink", () => {
  expect(bleached([flat("", "#102030"), flat("", "#000000")], 0.5).match(/#\w+/g)).toEqual(["#102030", "#808080"]);
});

test("scatter spreads evenly over [0, 1)", () => {
  const quarters = [0, 0, 0, 0];
  for (const value of times(1000, (i) => scatter(7, i))) quarters[Math.floor(value * 4)]++;
  expect(quarters).toHaveLength(4);
  expect(Math.min(...quarters)).toBeGreaterThan(200);
});
