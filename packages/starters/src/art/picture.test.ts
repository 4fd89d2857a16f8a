import { expect, test } from "vitest";
import { compose, outline, picture, strip } from "./picture.js";
import { pngOf } from "./png.js";

test("ragged rows are refused", () => {
  expect(() => picture("aaa\naa")).toThrow('row 2, "aa", has 2 pixels, not 3');
  expect(() => strip("aa bb\naa b")).toThrow('row 2, "b", has 1 pixels, not 2');
  expect(() => strip("aa bb\naa")).toThrow("row 2 has 1 frames, not 2");
});

test("a letter that the palette lacks is refused", () => {
  expect(() => pngOf(["a.", ".z"], { a: "#ffffff" })).toThrow('"z", at 1, 1, is not in the palette');
});

test("an outline follows the shape and leaves its corners round", () => {
  expect(outline(["....", ".aa.", "...."])).toEqual([".kk.", "kaak", ".kk."]);
});

test("a later part covers an earlier one, and is cut at the edge", () => {
  expect(
    compose(3, 1, [
      [["aaa"], 0, 0],
      [["b.bb", "bbbb"], 0, 0],
    ]),
  ).toEqual(["bab"]);
});
