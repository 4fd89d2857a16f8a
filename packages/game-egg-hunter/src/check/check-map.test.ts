import { encodeEggMap, resizeEggMap, setCell } from "@gridcade/eggmap";
import { expect, test } from "vitest";
import { fileOf, mapOf } from "../testing/island.js";
import { checkMap, surveyMap } from "./index.js";

function warnings(text, meta = {}, others = []) {
  const readMap = (name) => others.find((other) => other.name === name)?.bytes;
  return checkMap(fileOf(text, meta), { readMap }).diagnostics.map(({ code, cell }) =>
    [code, ...(cell ?? [])].join(" "),
  );
}

test.each([
  ["@deN~", []],
  ["~deN~", ["no-player"]],
  ["@d@N~", ["several-players 0 0"]],
  ["@.e~", ["no-incubator", "no-duck"]],
  ["@dN~e~d~U~", ["unreachable 4 0", "unreachable 6 0", "unreachable 8 0"]],
  ["N@wwwd#", []],
  ["Nd@B~~e#e#", ["unreachable 8 0"]],
  ["Nd@RHHe#e#", ["unreachable 8 0"]],
  ["Nd@U#e#.B~~e#", []],
  ["Nd@O#", ["passage-leads-nowhere 3 0"]],
])("%s has the warnings %j", (text, expected) => {
  expect(warnings(text)).toEqual(expected);
});

test("a passage is followed on this map, and through another and back", () => {
  const text = "Nd@O###.e###";
  const to = (target) => ({ passages: [{ x: 3, y: 0, to: target }] });
  const cave = fileOf("~.O~~~~", { passages: [{ x: 2, y: 0, to: { map: "island.ehm", x: 7, y: 0 } }] }, "cave.ehm");
  const stranded = ["passage-leads-nowhere 3 0", "unreachable 8 0"];
  expect(warnings(text, to({ x: 7, y: 0 }))).toEqual([]);
  expect(warnings(text, to({ map: "cave.ehm", x: 1, y: 0 }), [cave])).toEqual([]);
  expect(warnings(text, to({ map: "cave.ehm", x: 5, y: 0 }), [cave])).toEqual([stranded[0]]);
  expect(warnings(text, to({ map: "cave.ehm", x: 1, y: 0 }))).toEqual(stranded);
  expect(warnings(text, to({ map: "cave.ehm", x: 1, y: 0 }), [{ name: "cave.ehm", bytes: new Uint8Array(9) }])).toEqual(
    stranded,
  );
  expect(warnings("Nd@.", to({ x: 0, y: 0 }))).toEqual(["stray-passage-target"]);
});

test("an element off its Z-index is reported once, with its first cell", () => {
  const map = mapOf("Nd@...");
  const egg = map.elements.findIndex(({ type }) => type === "egg");
  for (const x of [4, 5]) setCell(map, x, 0, egg, 3);
  expect(checkMap({ name: "a.ehm", bytes: encodeEggMap(map) }).diagnostics).toEqual([
    {
      severity: "warning",
      code: "off-z-index",
      cell: [4, 0],
      message: `column 4, row 0: element ${egg} (egg) is on Z-index 3, here and in 1 more cells, and belongs on 4`,
    },
  ]);
});

test("past 100 warnings, the rest are counted", () => {
  const found = warnings(`Nd@#${"U".repeat(150)}#`);
  expect([found.length, found[99], found[100]]).toEqual([101, "unreachable 103 0", "too-many-diagnostics"]);
});

test("16 maps may be linked", () => {
  const names = (count) => Array.from({ length: count - 1 }, (_, index) => `${index}.ehm`);
  const linked = (count) => {
    const passages = names(count).map((map, index) => ({ x: 3 + index, y: 0, to: { map, x: 0, y: 0 } }));
    const caves = names(count).map((name) => fileOf("..", {}, name));
    return warnings(`Nd@${"O".repeat(count - 1)}`, { passages }, caves).filter((found) => found.startsWith("passage"));
  };
  expect([linked(16), linked(17)]).toEqual([[], ["passage-leads-nowhere 18 0"]]);
});

test("how a map plays is checked up to 500,000 things", () => {
  const small = mapOf("e");
  const egg = small.elements.findIndex(({ type }) => type === "egg");
  const map = resizeEggMap(small, { width: 1000, height: 501 });
  const codes = (eggs) => {
    map.layers[4].fill(egg, 0, eggs);
    return surveyMap("eggs.ehm", map).diagnostics.map(({ code }) => code);
  };
  expect(codes(500_000)).toEqual(["no-player", "no-duck", "no-incubator"]);
  expect(codes(500_001)).toEqual(["too-many-things"]);
});
