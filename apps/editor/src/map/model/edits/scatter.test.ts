import { expect, test } from "vitest";
import { at, kit, look, sketch } from "../testing/sketch.js";

function scattered(salt) {
  const document = sketch("......... ......... .........");
  const tiles = ["rock", "berry-bush"].map((name) => kit.tiles.get(name));
  document.paint({ tool: "rectangle", brush: { kind: "scatter", tiles, salt } }, at(0, 0), at(8, 2));
  return look(document).replaceAll("\n", "");
}

test("each cell of a scatter takes one of its tiles, as its salt decides", () => {
  expect(new Set(scattered(1))).toEqual(new Set("rb"));
  expect(scattered(1)).toBe(scattered(1));
  expect(scattered(1)).not.toBe(scattered(2));
});
