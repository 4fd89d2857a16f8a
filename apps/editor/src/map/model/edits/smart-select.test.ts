import { expect, test } from "vitest";
import { ALL_LAYERS } from "../index.js";
import { at, look, picture, pieces, sketch } from "../testing/sketch.js";

const OPEN = { layers: ALL_LAYERS, wrap: false };

function move(document, from, to) {
  const gesture = document.beginMove(from);
  gesture.extend(to);
  gesture.commit();
}

test("a box on one ground moves its things, trees whole, and leaves the ground and the neighbours", () => {
  const document = sketch("~~~~~~~ ~.r...~ ~Td...~ ~~~~~~~");
  const coast = pieces(document);
  document.selectBox(at(1, 2), at(2, 2), OPEN);
  move(document, at(1, 2), at(3, 2));
  expect([look(document), pieces(document)]).toEqual([picture("~~~~~~~ ~.rt..~ ~..Td.~ ~~~~~~~"), coast]);
  move(document, at(3, 2), at(2, 2));
  document.delete();
  expect(look(document)).toBe(picture("~~~~~~~ ~.r...~ ~.....~ ~~~~~~~"));
});

test("a box over a coast takes the ground but not the sea, and coasts close up", () => {
  const document = sketch("~~~~~~~ ~..d~~~ ~~~~~~~");
  document.selectBox(at(3, 0), at(3, 2), OPEN);
  move(document, at(3, 1), at(5, 1));
  const moved = sketch("~~~~~~~ ~..~~d~ ~~~~~~~");
  expect([look(document), pieces(document)]).toEqual([look(moved), pieces(moved)]);
  document.selectBox(at(2, 1), at(2, 1), OPEN);
  const clip = document.cut();
  expect(pieces(document)).toBe(pieces(sketch("~~~~~~~ ~.~~~d~ ~~~~~~~")));
  document.beginPaste(clip, at(4, 1)).commit();
  expect(pieces(document)).toBe(pieces(sketch("~~~~~~~ ~.~~.d~ ~~~~~~~")));
});

test("the ground is taken when asked for, and the backdrop when it alone is open", () => {
  const document = sketch("~d~");
  document.selectBox(at(1, 0), at(1, 0), OPEN);
  document.selectGround(true, ALL_LAYERS);
  document.delete();
  expect(look(document)).toBe("~~~");
  document.selectBox(at(1, 0), at(1, 0), { layers: [0], wrap: false });
  document.delete();
  expect(look(document)).toBe("~_~");
});

test("a thing is taken whole by any of its cells, and bare ground is no thing", () => {
  const document = sketch("..... Cc...");
  expect(document.selectObject(at(3, 0), OPEN)).toBe(false);
  expect(document.selectObject(at(1, 0), OPEN)).toBe(true);
  move(document, at(1, 0), at(4, 0));
  expect(look(document)).toBe(picture(".../) ...Cc"));
});

test.each([
  [at(0, 1), ALL_LAYERS, "../) ..Cc"],
  [at(3, 0), ALL_LAYERS, "t... T..."],
  [at(0, 1), [5], "t./) ..Cc"],
])("the eraser at %o, with layers %j open, leaves %s", (cell, whole, expected) => {
  const document = sketch(".... T.Cc");
  document.paint({ tool: "stroke", brush: { kind: "eraser", layers: whole, topmost: true, whole } }, cell);
  expect(look(document)).toBe(picture(expected));
});
