import { addElements, createEggMap, setCell } from "@gridcade/eggmap";
import { expect, test } from "vitest";
import { sprites } from "../art/index.js";
import { sourceIndexOf } from "../rules/terrains.js";
import { picture } from "../testing/island.js";
import { drawVerges } from "./verges.js";

const GROUNDS = { ",": "dune-255", ".": "meadow-255", "*": "frost-255" };

/** The pieces that are drawn on the middle cell, each with the side that it lines. */
function vergesOf(text) {
  const map = createEggMap({ width: 3, height: 3, tileWidth: 1, tileHeight: 1 });
  const tiles = Object.values(GROUNDS).map((name) => ({
    pixels: new Uint8Array(4),
    sourceIndex: sourceIndexOf(name, 0),
  }));
  addElements(map, tiles);
  for (const [y, row] of picture(text).entries()) {
    for (const [x, sign] of [...row].entries()) setCell(map, x, y, Object.keys(GROUNDS).indexOf(sign), 1);
  }
  const drawn = [];
  const sprite = (name, _x, _y, { rotation }) => {
    expect(sprites.map((one) => one.name)).toContain(name);
    drawn.push(`${name.slice("verge-".length)} ${"NESW"[rotation / (Math.PI / 2)]}`);
  };
  drawVerges({ sprite }, map, 1, 1);
  return drawn;
}

test.each([
  ["grass lines the sand beside it", "... ,,, ,,,", ["meadow-edge N", "meadow-edge N"]],
  ["sand does not spill over grass", ",,, ... ...", []],
  ["a verge ends short of the sea", "~.. ~,, ~,,", ["meadow-end N", "meadow-edge N"]],
  ["it turns an inner corner", "... .,, .,,", ["meadow-nook N", "meadow-edge N", "meadow-edge W"]],
  ["and an outer one", ",,, ,,, ,,.", ["meadow-tip S"]],
  ["snow lies over grass", ".,, ,,, ,,*", ["meadow-tip N", "frost-tip S"]],
  ["the sea takes none", "... .~. ...", []],
])("%s", (_, text, pieces) => expect(vergesOf(text)).toEqual(pieces));
