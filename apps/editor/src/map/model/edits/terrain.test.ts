import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { expect, test } from "vitest";
import { at, open, paint, pieces, sketch, terrain } from "../testing/sketch.js";

/** The brush must choose the very pieces that the game's builder does for the picture. */
function expectLaid(document, text) {
  expect(pieces(document)).toBe(pieces(sketch(text)));
}

const SEA = "~~~~~~ ~~~~~~ ~~~~~~ ~~~~~~ ~~~~~~";
const FIELD = SEA.replaceAll("~", ".");

test("a coast is right at each step of a drag, and goes in one undo", () => {
  const document = sketch(SEA);
  const gesture = document.begin({ tool: "stroke", brush: terrain("meadow") }, at(1, 1));
  expectLaid(document, "~~~~~~ ~.~~~~ ~~~~~~ ~~~~~~ ~~~~~~");
  gesture.extend(at(3, 3));
  gesture.commit();
  expectLaid(
    document,
    `~~~~~~
     ~..~~~
     ~~..~~
     ~~~.~~
     ~~~~~~`,
  );
  document.undo();
  expectLaid(document, SEA);
});

test.each([
  ["pond", "rectangle", "...... .wwww. .wwww. .wwww. ......"],
  ["rail", "outline", "...... .====. .=..=. .====. ......"],
  ["fence", "outline", "...... .####. .#..#. .####. ......"],
  ["trail", "line", "...... .::... ..:::. ....:. ......"],
])("a %s as a %s, and erased again", (name, tool, expected) => {
  const document = sketch(FIELD);
  document.paint({ tool, brush: terrain(name) }, at(1, 1), at(4, 3));
  expectLaid(document, expected);
  document.paint({ tool: "line", brush: terrain(name, true) }, at(2, 0), at(2, 4));
  expectLaid(document, expected.replace(/(\S\S)\S(\S{3})/g, "$1.$2"));
});

test("a pier drawn from land to land is a bridge, whose last planks go with it", () => {
  const document = sketch("~~~~~~~ ~.~~~.~ ~~~~~~~ ~~~~~~~ ~.~~~~~ ~~~~~~~");
  document.paint({ tool: "line", brush: terrain("pier") }, at(1, 1), at(5, 1));
  document.paint({ tool: "stroke", brush: terrain("pier") }, at(1, 4), at(1, 1));
  expectLaid(document, "~~~~~~~ ~.---.~ ~!~~~~~ ~!~~~~~ ~.~~~~~ ~~~~~~~");
  document.paint({ tool: "fill", brush: terrain("pier", true) }, at(3, 1));
  expectLaid(document, "~~~~~~~ ~.~~~.~ ~!~~~~~ ~!~~~~~ ~.~~~~~ ~~~~~~~");
});

test("the sea sinks land and its ponds, and the rest closes up", () => {
  const document = sketch("~~~~~~ ~....~ ~wwww~ ~....~ ~~~~~~");
  document.paint({ tool: "line", brush: terrain("sea") }, at(3, 0), at(3, 4));
  expectLaid(document, "~~~~~~ ~..~.~ ~ww~w~ ~..~.~ ~~~~~~");
});

test("a fill of land takes a lagoon, and one of pond stops at the shore", () => {
  const document = sketch("~~~~~~~ ~...~.~ ~.~.~~~ ~...~~~ ~~~~~~~");
  document.paint({ tool: "fill", brush: terrain("meadow") }, at(2, 2));
  document.paint({ tool: "fill", brush: terrain("pond") }, at(1, 1));
  expectLaid(document, "~~~~~~~ ~www~.~ ~www~~~ ~www~~~ ~~~~~~~");
});

test("terrain joins across the map's edge, as the game does", () => {
  const document = sketch("~~~~ .~~~ ~~~~");
  document.paint({ tool: "stroke", brush: terrain("meadow") }, at(3, 1));
  expectLaid(document, "~~~~ .~~. ~~~~");
});

test("the eraser mends only when asked", () => {
  const erased = (autotile) => {
    const document = sketch("~~~~ ~..~ ~~~~");
    document.paint({ tool: "stroke", brush: { kind: "eraser", layers: [1], autotile } }, at(2, 1));
    return pieces(document).match(/meadow-\d+/g);
  };
  expect([erased(false), erased(true)]).toEqual([["meadow-2"], ["meadow-0"]]);
});

test("the brush knows its pieces in a map that was saved and opened again", async () => {
  const first = sketch(SEA);
  first.paint({ tool: "rectangle", brush: terrain("meadow") }, at(1, 1), at(2, 3));
  const document = open(await first.toBytes());
  document.paint({ tool: "line", brush: terrain("meadow") }, at(3, 2), at(4, 2));
  expectLaid(document, "~~~~~~ ~..~~~ ~....~ ~..~~~ ~~~~~~");
  const names = document.tiles.value.flatMap(({ name }) => name ?? []);
  expect(new Set(names).size).toBe(names.length);
});

test.each(mapSources)("painting the land of $file over itself changes nothing", ({ file, theme }) => {
  const document = open(buildMaps(mapSources, paint)[file]);
  for (const cell of document.find("egg")) document.paint({ tool: "fill", brush: terrain(theme) }, cell);
  expect(document.canUndo.value).toBe(false);
  document.paint({ tool: "fill", brush: terrain(theme, true) }, document.find("incubator")[0]);
  expect(document.canUndo.value).toBe(true);
});

test("a trail runs on to a pier, whichever is laid first, and gives the last plank back when erased", () => {
  const shore = (document) =>
    pieces(document)
      .split("\n")[1]
      .split(" | ")
      .slice(2, 4)
      .map((cell) => cell.split(",").at(-1));
  const document = sketch("~~~~~~ ~..--~ ~~~~~~");
  document.paint({ tool: "line", brush: terrain("trail") }, at(1, 1), at(4, 1));
  expect(shore(document)).toEqual(["trail-10", "pier-h"]);
  expect([
    document.blocksTerrain("trail", at(3, 1)),
    document.blocksTerrain("pier", at(2, 1)),
    document.blocksTerrain("pier", at(3, 1)),
  ]).toEqual([true, true, false]);
  document.paint({ tool: "fill", brush: terrain("pier", true) }, at(3, 1));
  expect(shore(document)).toEqual(["trail-8", ""]);
  document.paint({ tool: "line", brush: terrain("pier") }, at(1, 1), at(4, 1));
  expect(shore(document)).toEqual(["trail-10", "pier-h"]);
  document.paint({ tool: "fill", brush: terrain("trail", true) }, at(1, 1));
  expectLaid(document, "~~~~~~ ~..--~ ~~~~~~");
});
