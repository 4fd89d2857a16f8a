import { addElements, createEggMap, encodeEggMap, setCell } from "@gridcade/eggmap";
import fc from "fast-check";
import { expect, test } from "vitest";
import { trace } from "../../../passages/moves.js";
import { TURNS } from "../index.js";
import { at, kit, look, open, picture, pieces, sketch, stamp } from "../testing/sketch.js";

const ISLAND = `
  ~~~~~~~~~
  ~.ww.==.~
  ~.w...=.~
  ~@::.##--
  ~~~.~~~~~`;

function turned(text, turn) {
  const rows = text.trim().split(/\s+/);
  const column = (x) => rows.map((row) => ({ "-": "!", "!": "-" })[row[x]] ?? row[x]);
  const columns = [...rows[0]].map((_, x) => column(x));
  return {
    flipAcross: rows.map((row) => [...row].reverse().join("")),
    flipDown: rows.toReversed(),
    rotateRight: columns.map((cells) => cells.toReversed().join("")),
    rotateLeft: columns.toReversed().map((cells) => cells.join("")),
  }[turn].join("\n");
}

const cellsOf = (document) => document.map.layers.join();

test.each(TURNS)("%s of a map gives the pieces that the game's builder lays for the turned picture", (turn) => {
  const document = sketch(ISLAND);
  const before = cellsOf(document);
  expect(document.turnMap(turn)).toEqual([]);
  expect(look(document)).toBe(turned(ISLAND, turn));
  expect(pieces(document)).toBe(pieces(sketch(turned(ISLAND, turn))));
  document.undo();
  expect([cellsOf(document), document.canUndo.value]).toEqual([before, false]);
});

test("every piece of the kit but its trees, buildings and signpost has a counterpart, and turns back", () => {
  const document = sketch("@");
  for (const tile of kit.tiles.values()) {
    const right = document.counterpartOf(tile, "rotateRight");
    if (right) expect(document.counterpartOf(right, "rotateLeft").name).toBe(tile.name);
    else expect(tile.name).toMatch(/-(top|base)$|^cottage|^signpost/);
  }
});

test("trees and buildings stand upright where their foot goes, and are named", () => {
  const document = sketch("...... ...... ...... @..... ......");
  document.paint({ tool: "place", brush: stamp("oak") }, at(1, 1));
  document.paint({ tool: "place", brush: stamp("cottage") }, at(3, 2));
  expect(document.turnMap("flipAcross").map(({ name }) => name)).toContain("oak-top");
  expect(look(document)).toBe(picture("....t. ./).T. .Cc... .....@ ......"));
  document.turnMap("flipDown");
  expect(look(document)).toBe(picture("...... ./)..@ .Cc.t. ....T. ......"));
  document.turnMap("rotateRight");
  expect(look(document)).toBe(picture("..... ../). ..Cc. .t... .T... ...@."));
});

test("passages and their exits follow, and so can those of other maps", () => {
  const document = sketch("1..1 @...");
  document.setTarget(at(0, 0), at(3, 1));
  document.setTarget(at(3, 0), { map: "cave.ehm", x: 7, y: 8 });
  document.turnMap("rotateRight");
  expect(look(document)).toBe(picture("@O .. .. .O"));
  expect(document.meta.value.passages).toEqual([
    { x: 1, y: 0, to: at(0, 3) },
    { x: 1, y: 3, to: { map: "cave.ehm", x: 7, y: 8 } },
  ]);
  document.select(at(0, 0), at(1, 2));
  document.turnSelection("flipDown");
  expect(look(document)).toBe(picture(".. .. @O .O"));
  expect(document.meta.value.passages[0]).toEqual({ x: 1, y: 2, to: at(0, 3) });
  const moves = document.links.moves();
  expect([trace(at(0, 1), [], moves), trace(at(0, 2), moves, [])]).toEqual([at(0, 2), at(0, 1)]);
});

test("a selection turns about its middle, one step each, and gives back what it had covered", () => {
  const document = sketch("..d.. .@rb. ..e..");
  document.select(at(1, 1), at(3, 1), { layers: [5] });
  document.turnSelection("rotateRight");
  expect(look(document)).toBe(picture("..@.. ..r.. ..b.."));
  document.turnSelection("rotateRight");
  expect(look(document)).toBe(picture("..d.. .br@. ..e.."));
  document.undo();
  expect(look(document)).toBe(picture("..@.. ..r.. ..b.."));
});

test("a rotated selection is pushed back onto the map, or refused if it cannot fit", () => {
  const document = sketch("@rb. .... ....");
  document.select(at(0, 0), at(3, 0), { layers: [5] });
  expect(() => document.turnSelection("rotateLeft")).toThrow("1 x 4 on a map of 4 x 3");
  document.select(at(0, 0), at(2, 0), { layers: [5] });
  document.turnSelection("rotateLeft");
  expect(look(document)).toBe(picture(".b.. .r.. .@.."));
});

test("no run of turns loses a thing of the map or of a stamp", () => {
  const things = (document) =>
    document.map.layers
      .slice(3)
      .flatMap((layer) => [...layer].flatMap((element) => document.tiles.value[element]?.name ?? []))
      .sort();
  const placing = fc.tuple(fc.constantFrom("oak", "cottage"), fc.integer({ min: 0, max: 2 }), fc.nat(2));
  const property = fc.property(fc.array(placing), fc.array(fc.constantFrom(...TURNS)), (blocks, turns) => {
    const document = sketch("@rd... ...... ...... e..... ......");
    for (const [name, x, y] of blocks) document.paint({ tool: "place", brush: stamp(name) }, at(2 * x, 1 + y));
    document.select(at(0, 0), at(5, 4));
    const [before, other] = [things(document), open(encodeEggMap(createEggMap({ width: 8, height: 8 })))];
    const held = turns.reduce((one, turn) => document.turnStamp(one, turn).stamp, document.copy());
    other.beginPaste(held, at(0, 0)).commit();
    for (const turn of turns) document.turnMap(turn);
    expect([things(document), things(other)]).toEqual([before, before]);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each(TURNS)("%s leaves a lone tree or building as it is", (turn) => {
  for (const name of ["oak", "cottage"]) {
    const held = stamp(name).stamp;
    const { width, height, planes } = sketch("@").turnStamp(held, turn).stamp;
    expect({ width, height, planes }).toEqual({ width: held.width, height: held.height, planes: held.planes });
  }
});

test("another sheet's tile is matched by its pixels, or kept and named, or made on request", () => {
  const map = createEggMap({ width: 4, height: 1, tileWidth: 2, tileHeight: 2 });
  const drawn = (...reds) => ({ z: 1, pixels: Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255])) });
  addElements(map, [drawn(1, 2, 1, 2), drawn(2, 1, 2, 1), drawn(3, 3, 4, 4), drawn(5, 6, 7, 8)]);
  for (const [x, element] of [0, 0, 2, 3].entries()) setCell(map, x, 0, element);
  const document = open(encodeEggMap(map));
  expect(document.turnMap("flipAcross")).toEqual([document.tiles.value[3]]);
  expect([...document.map.layers[1]]).toEqual([3, 2, 1, 1]);
  document.undo();
  expect(document.turnMap("flipAcross", true)).toEqual([]);
  expect(document.tiles.value[4].pixels).toEqual(drawn(6, 5, 8, 7).pixels);
  document.turnMap("flipAcross", true);
  expect([[...document.map.layers[1]], document.tiles.value.length]).toEqual([[0, 0, 2, 3], 5]);
});
