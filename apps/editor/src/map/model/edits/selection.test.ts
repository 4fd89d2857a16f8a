import { expect, test } from "vitest";
import { clipFromText, clipToText } from "../index.js";
import { at, look, open, picture, sketch, tile } from "../testing/sketch.js";

const THINGS = { layers: [4, 5, 6] };
const links = (document) =>
  document.meta.value.passages.map(({ x, y, to }) => `${x},${y}>${to.map ?? ""}${to.x},${to.y}`).sort();

function drag(gesture, ...cells) {
  for (const cell of cells) gesture.extend(cell);
  gesture.commit();
}

test("a move takes the chosen layers, harms nothing on its way, and undo brings the selection back", () => {
  const document = sketch(`
    re.b..
    @..b..`);
  document.select(at(1, 1), at(0, 0), THINGS);
  drag(document.beginMove(at(0, 0)), at(3, 0), at(4, 0));
  expect(look(document)).toBe(
    picture(`
      ...bre
      ...b@.`),
  );
  expect(document.selection.value).toMatchObject({ x: 4, y: 0, width: 2, height: 2 });
  document.undo();
  expect([look(document), document.selection.value.x]).toEqual([picture("re.b.. @..b.."), 0]);
});

test.each([
  [true, "b..r"],
  [false, "...r"],
])("with wrap-around %s, a move over the edge gives %s", (wrap, expected) => {
  const document = sketch("rb..");
  document.select(at(0, 0), at(1, 0), { ...THINGS, wrap });
  drag(document.beginMove(at(0, 0)), at(3, 0));
  expect(look(document)).toBe(expected);
});

test("cut, paste and delete", () => {
  const document = sketch("r.e...b.");
  document.select(at(0, 0), at(2, 0), THINGS);
  const clip = document.cut();
  expect(look(document)).toBe("......b.");
  drag(document.beginPaste(clip, at(1, 0)), at(5, 0));
  expect(look(document)).toBe(".....rbe");
  document.delete();
  expect(look(document)).toBe("........");
});

test("a passage keeps its target when moved, and a target follows its ground", () => {
  const document = sketch("1..1.. ......");
  expect(links(document)).toEqual(["0,0>3,1", "3,0>0,1"]);
  document.select(at(3, 0), at(3, 1));
  drag(document.beginMove(at(3, 0)), at(0, 0), at(5, 0));
  expect(links(document)).toEqual(["0,0>5,1", "5,0>0,1"]);
  document.paint({ tool: "stroke", brush: tile("rock") }, at(0, 0));
  expect(links(document)).toEqual(["5,0>0,1"]);
});

test("a copy leads where its original does; a copied pair, to each other", () => {
  const document = sketch("11.... ......");
  document.select(at(0, 0), at(1, 1));
  drag(document.beginPaste(document.copy(), at(2, 0)));
  document.select(at(0, 0), at(0, 0));
  drag(document.beginPaste(document.copy(), at(5, 0)));
  expect(links(document)).toEqual(["0,0>1,1", "1,0>0,1", "2,0>3,1", "3,0>2,1", "5,0>1,1"]);
});

test.each([
  ["as it is", (clip) => clip],
  ["as text", (clip) => clipFromText(clipToText(clip))],
])("a clip goes into another map %s, with its elements and their frames, once", async (_, carry) => {
  const source = sketch("1N21 ...2");
  source.setTarget(at(2, 0), { map: "cave.ehm", x: 7, y: 8 });
  source.select(at(0, 0), at(2, 0), THINGS);
  const target = sketch("....... .......");
  const before = target.tiles.value.length;
  for (const x of [0, 4]) drag(target.beginPaste(carry(source.copy()), at(x, 1)));

  const saved = open(await target.toBytes());
  expect(look(saved)).toBe(picture("....... ONO.ONO"));
  expect(links(saved)).toEqual(["2,1>cave.ehm7,8", "6,1>cave.ehm7,8"]);
  expect(saved.tiles.value.length).toBe(before + 3);
  expect(saved.tiles.value.find(({ name }) => name === "incubator").frames).toHaveLength(1);
});

test.each(["hello", "data:application/x-ehm;base64,%%", "data:application/x-ehm;base64,AAAA"])(
  "%s is no clip",
  (text) => {
    expect(clipFromText(text)).toBeUndefined();
  },
);

test.each([
  ["undo", 8],
  ["redo", 2],
])("%s of a resize leaves no selection hanging off the map", (way, width) => {
  const document = sketch("r... .e..");
  document.resize({ width, height: 2 }, at(0, 0));
  if (way === "redo") document.undo();
  document.select(at(0, 0), at(7, 1));
  document[way]();
  expect(document.selection.value).toBeUndefined();
});

test("a selection of nothing goes through the clipboard, and pastes nothing", () => {
  const document = sketch("..r");
  document.select(at(0, 0), at(1, 0), THINGS);
  drag(document.beginPaste(clipFromText(clipToText(document.copy())), at(1, 0)));
  expect([look(document), document.canUndo.value]).toEqual(["..r", false]);
});

test.each([
  ["a paste", (document, stamp) => drag(document.beginPaste(stamp, at(3, 0)))],
  ...["stroke", "line", "rectangle", "fill"].map((tool) => [
    `a stamp's ${tool}`,
    (document, stamp) => document.paint({ tool, brush: { kind: "stamp", stamp } }, at(3, 0)),
  ]),
  ["a move", (document) => drag(document.beginMove(at(0, 0)), at(3, 0))],
])("%s gives the passage that it covers its own target or none, and undo the old one", (_, lay) => {
  for (const to of [undefined, { map: "cave.ehm", x: 7, y: 8 }]) {
    const document = sketch("1..1.. ......");
    document.setTarget(at(0, 0), to);
    document.select(at(0, 0), at(0, 0), THINGS);
    const before = links(document);
    lay(document, document.copy());
    expect(links(document).filter((link) => link.startsWith("3,0"))).toEqual(to ? ["3,0>cave.ehm7,8"] : []);
    document.undo();
    expect(links(document)).toEqual(before);
  }
});

test("a paste that only passes over a passage leaves its target", () => {
  const document = sketch("1..1.. ......");
  document.setTarget(at(0, 0), undefined);
  document.select(at(0, 0), at(0, 0), THINGS);
  drag(document.beginPaste(document.copy(), at(3, 0)), at(5, 0));
  expect(links(document)).toEqual(["3,0>0,1"]);
});

test.each([
  ["erased", (document) => document.paint({ tool: "stroke", brush: { kind: "eraser", ...THINGS } }, at(3, 0))],
  ["filled over", (document) => document.paint({ tool: "fill", brush: tile("rock") }, at(3, 0))],
  ["cut", (document) => document.cut()],
])("a passage that is %s leaves no target for the next one there", (_, remove) => {
  const document = sketch("1..1.. ......");
  const { element } = document.pick(at(3, 0));
  document.select(at(3, 0), at(3, 0), THINGS);
  remove(document);
  document.paint({ tool: "place", brush: { kind: "tile", tile: element } }, at(3, 0));
  expect(links(document)).toEqual(["0,0>3,1"]);
});

test("a passage copied before the map was shifted does not lead to the cell that took its exit's place", () => {
  const document = sketch("1..1.. ......");
  document.select(at(0, 0), at(0, 0), THINGS);
  const clip = document.copy();
  document.resize({ width: 7, height: 2 }, at(1, 0));
  drag(document.beginPaste(clip, at(6, 0)));
  expect(links(document)).toEqual(["1,0>4,1", "4,0>1,1"]);
});
