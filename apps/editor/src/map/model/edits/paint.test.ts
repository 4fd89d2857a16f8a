import { expect, test } from "vitest";
import { ALL_LAYERS } from "../index.js";
import { at, look, picture, sketch, stamp, tile } from "../testing/sketch.js";

const FIELD = "...... ...... ...... ......";
const rock = tile("rock");
const eraser = (options) => ({ kind: "eraser", layers: ALL_LAYERS, ...options });

function after(text, stroke, first, ...rest) {
  const document = sketch(text);
  const gesture = document.begin(stroke, first);
  for (const cell of rest) gesture.extend(cell);
  gesture.commit();
  const result = look(document);
  document.undo();
  expect([look(document), document.canUndo.value]).toEqual([look(sketch(text)), false]);
  return result;
}

test("a stroke leaves no gap between samples, and may leave the map", () => {
  expect(after(FIELD, { tool: "stroke", brush: rock }, at(0, 0), at(3, 3), at(9, 3))).toBe(
    picture(`
      r.....
      .r....
      ..r...
      ...rrr`),
  );
});

test("a wide tip is a square", () => {
  expect(after(FIELD, { tool: "stroke", brush: rock, size: 3 }, at(0, 1), at(2, 1))).toBe(
    picture(`
      rrrr..
      rrrr..
      rrrr..
      ......`),
  );
});

test.each([
  ["line", ".r.... ..rr.. ....r. ......"],
  ["rectangle", ".rrrr. .rrrr. .rrrr. ......"],
  ["outline", ".rrrr. .r..r. .rrrr. ......"],
  ["place", "...... ...... ....r. ......"],
])("a %s keeps only where the drag ended", (tool, expected) => {
  expect(after(FIELD, { tool, brush: rock }, at(1, 0), at(5, 3), at(4, 2))).toBe(picture(expected));
});

test("with wrap-around, a rectangle goes on at the other edges", () => {
  expect(after(FIELD, { tool: "rectangle", brush: rock, wrap: true }, at(1, 0), at(-1, -1))).toBe(
    picture(`
      rr...r
      ......
      ......
      rr...r`),
  );
});

test("a fill stops at other tiles, and crosses the edge only with wrap-around", () => {
  const walls = ".b..b. .b..b.";
  expect(after(walls, { tool: "fill", brush: rock }, at(0, 0))).toBe(picture("rb..b. rb..b."));
  expect(after(walls, { tool: "fill", brush: rock, wrap: true }, at(0, 0))).toBe(picture("rb..br rb..br"));
});

test("a fill with the tile that is there ends, and is no undo step", () => {
  const document = sketch("rrr rrr");
  document.paint({ tool: "fill", brush: rock, wrap: true }, at(1, 1));
  expect([look(document), document.canUndo.value]).toEqual(["rrr\nrrr", false]);
});

test("a flood erase takes the topmost layer, and a terrain's pieces as one", () => {
  expect(after("rr.r ~..~", { tool: "fill", brush: eraser() }, at(0, 0))).toBe(picture("...r ~..~"));
  expect(after("..~. .~~.", { tool: "fill", brush: eraser() }, at(0, 0))).toBe(picture("~~~. ~~~."));
});

test("the eraser empties the chosen layers, or only the one that it first met", () => {
  const erase = (options) => after("r.re", { tool: "stroke", brush: eraser(options) }, at(0, 0), at(3, 0));
  expect([erase(), erase({ layers: [1, 4] }), erase({ topmost: true })]).toEqual(["____", "r~r~", "...e"]);
});

test("a stamp is held by its foot, whole along a stroke and cut to a rectangle", () => {
  expect(after(FIELD, { tool: "stroke", brush: stamp("cottage") }, at(1, 2), at(3, 2))).toBe(
    picture(`
      ......
      ./)/).
      .CcCc.
      ......`),
  );
  expect(after(FIELD, { tool: "rectangle", brush: stamp("cottage"), wrap: true }, at(5, 3), at(7, 1))).toBe(
    picture(`
      ......
      cC...C
      )/.../
      cC...C`),
  );
});

test("a new player replaces the old, and harms nothing on its way", () => {
  const player = tile("player");
  expect(after("@.rb..", { tool: "stroke", brush: player }, at(1, 0), at(2, 0), at(3, 0), at(4, 0))).toBe("..rb@.");
  expect(after("@.rb..", { tool: "rectangle", brush: player }, at(0, 0), at(1, 0), at(5, 0))).toBe("..rb.@");
  expect(after("@.....", { tool: "fill", brush: player }, at(3, 0))).toBe("...@..");
});

test("the eyedropper gives the topmost element of the chosen layers", () => {
  const document = sketch("r~");
  const name = (...query) => document.tiles.value[document.pick(...query)?.element]?.name;
  expect([name(at(0, 0)), name(at(0, 0), { layers: [1] }), name(at(1, 0), { layers: [1] })]).toEqual([
    "rock",
    "meadow-5",
    undefined,
  ]);
  expect([name(at(2, 0)), name(at(2, 0), { wrap: true })]).toEqual([undefined, "rock"]);
});
