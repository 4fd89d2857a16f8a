import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEggMap, ELEMENT_TYPES, encodeEggMap } from "@gridcade/eggmap";
import fc from "fast-check";
import { expect, test } from "vitest";
import { corpusFolder } from "../../../../../scripts/testing/samples.js";
import { ALL_LAYERS, Refusal, TURNS } from "./index.js";
import { at, entriesOf, kit, look, open, sketch, stamp, terrain, tile } from "./testing/sketch.js";

const dab = (document, name, cell) => document.paint({ tool: "stroke", brush: tile(name) }, cell);

test("undoing gives an earlier revision again, and a new edit one never seen", () => {
  const document = sketch("...");
  const revisions = [
    () => {},
    () => dab(document, "rock", at(0, 0)),
    () => document.undo(),
    () => dab(document, "rock", at(1, 0)),
  ].map((step) => {
    step();
    return document.revision.value;
  });
  expect([revisions[2], new Set(revisions).size, document.canRedo.value]).toEqual([revisions[0], 3, false]);
});

test("a gesture under way is not saved, and undo cancels it alone", async () => {
  const document = sketch("...");
  dab(document, "rock", at(0, 0));
  const gesture = document.begin({ tool: "stroke", brush: tile("berry-bush") }, at(1, 0));
  expect([look(document), look(open(await document.toBytes()))]).toEqual(["rb.", "r.."]);
  document.undo();
  gesture.extend(at(2, 0));
  gesture.commit();
  expect(look(document)).toBe("r..");
});

test("the bytes are those of the map at the call", async () => {
  const document = sketch("...");
  dab(document, "rock", at(0, 0));
  const bytes = document.toBytes();
  dab(document, "rock", at(1, 0));
  expect(look(open(await bytes))).toBe("r..");
});

test("each step of a stroke announces its own cells", () => {
  const document = sketch(`${"~".repeat(40)} `.repeat(40));
  const changes = [];
  document.onChange(({ areas }) => changes.push(areas));
  const gesture = document.begin({ tool: "stroke", brush: tile("rock") }, at(14, 3));
  gesture.extend(at(18, 3));
  gesture.commit();
  expect(changes).toEqual([[{ x: 14, y: 3, width: 1, height: 1 }], [{ x: 15, y: 3, width: 4, height: 1 }]]);
});

test("find lists things row by row", () => {
  const document = sketch(".d@ d.e");
  expect([document.find("duck"), document.find("duck", 1), document.find("ufo")]).toEqual([
    [at(1, 0), at(0, 1)],
    [at(1, 0)],
    [],
  ]);
});

const INTRO = join(corpusFolder("ehm"), "Intro.ehm");

test.skipIf(!existsSync(INTRO))("the original's Intro.ehm, edited and undone, is saved as it was", async () => {
  const bytes = readFileSync(INTRO);
  const document = open(bytes);
  document.paint({ tool: "fill", brush: { kind: "tile", tile: 3 } }, at(0, 0));
  dab(document, "player", at(5, 5));
  document.paint({ tool: "rectangle", brush: terrain("pond") }, at(2, 2), at(9, 9));
  document.resize({ width: 40, height: 700 });
  const edited = open(await document.toBytes());
  expect([edited.size.value.height, edited.elementOf(kit.tiles.get("pond-255")) > 0]).toEqual([700, true]);
  while (document.canUndo.value) document.undo();
  expect(entriesOf(await document.toBytes())).toEqual(entriesOf(bytes));
});

const cell = fc.record({ x: fc.integer({ min: -3, max: 22 }), y: fc.integer({ min: -3, max: 9 }) });
const [wrap, layers] = [fc.boolean(), fc.subarray(ALL_LAYERS, { minLength: 5 })];
const brush = fc.oneof(
  fc.constantFrom("rock", "player", "portal", "egg-1", "rail-3").map(tile),
  fc.constantFrom("oak", "cottage").map(stamp),
  fc.tuple(fc.constantFrom(...kit.terrains), fc.boolean()).map(([{ name }, erase]) => terrain(name, erase)),
  fc.record({ kind: fc.constant("eraser"), layers, topmost: fc.boolean(), autotile: fc.boolean() }),
);
const tool = fc.constantFrom("stroke", "line", "rectangle", "outline", "fill", "place");
const share = fc.constantFrom(0, 0.5, 1);
const edit = fc.record({
  kind: fc.constantFrom(
    "paint",
    "paint",
    "paint",
    "move",
    "paste",
    "cut",
    "resize",
    "properties",
    "settings",
    "target",
    "turn",
    "turnMap",
  ),
  path: fc.array(cell, { minLength: 3, maxLength: 4 }),
  stroke: fc.record({ tool, brush, wrap, size: fc.integer({ min: 1, max: 3 }) }),
  among: fc.record({ layers, wrap }),
  anchor: fc.record({ x: share, y: share }),
  number: fc.nat(999),
  end: fc.constantFrom("commit", "commit", "commit", "cancel"),
});

function perform(document, { kind, path: [first, second, ...rest], stroke, among, anchor, number, end }) {
  const drag = (gesture) => {
    for (const next of [second, ...rest]) gesture.extend(next);
    gesture[end]();
  };
  document.select(first, second, among);
  const element = number % document.tiles.value.length;
  ({
    paint: () => drag(document.begin(stroke, first)),
    move: () => drag(document.beginMove(first)),
    paste: () => document.selection.value && drag(document.beginPaste(document.copy(), first, among)),
    turn: () => document.turnSelection(TURNS[number % 4], among.wrap),
    turnMap: () => document.turnMap(TURNS[number % 4], among.wrap),
    cut: () => document.cut(),
    resize: () => document.resize({ width: first.x + 3, height: first.y + 3 }, anchor),
    properties: () =>
      document.setProperties([element], among.wrap ? { z: number % 11 } : { type: ELEMENT_TYPES[number % 11] }),
    settings: () => document.configure({ title: `${number}`, quotas: [first.x], timings: { hatch: 1 + number } }),
    target: () => document.setTarget(document.find("passage")[0] ?? first, among.wrap ? second : undefined),
  })[kind]();
}

/** A copy of the cells that learns only what the document announces. */
function mirror(document) {
  let seen = structuredClone(document.map.layers);
  document.onChange(({ areas, resized }) => {
    const { layers, width } = document.map;
    if (resized) seen = layers.map((layer) => new Int16Array(layer.length));
    for (const area of areas)
      for (let y = area.y; y < area.y + area.height; y++)
        for (const [z, layer] of layers.entries())
          seen[z].set(layer.subarray(y * width + area.x, y * width + area.x + area.width), y * width + area.x);
  });
  return () => expect(seen.join()).toBe(document.map.layers.join());
}

test("any run of edits is undone and redone to the same bytes, and announces every cell that it changes", async () => {
  // Small tiles, so that a sheet is quick to write; wider than one square of the history.
  const source = sketch(`~~~~~~~~~~~~~~~~~~~~ ~.1..ww..~~.===.1..~ ~@:::.d..--..N.T.e.~ ~~~~~~~~~~~~~~~~~~~~`);
  source.select(at(0, 0), at(19, 3));
  const small = open(encodeEggMap(createEggMap({ width: 20, height: 4, tileWidth: 2, tileHeight: 2 })));
  small.beginPaste(source.copy(), at(0, 0)).commit();
  const file = await small.toBytes();

  const property = fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 10 }), async (edits) => {
    const document = open(file);
    const expectMirrored = mirror(document);
    const files = new Map([[document.revision.value, entriesOf(file)]]);
    async function expectAsBefore() {
      const entries = entriesOf(await document.toBytes());
      expect(entries).toEqual(files.get(document.revision.value) ?? entries);
      files.set(document.revision.value, entries);
      expectMirrored();
    }
    for (const one of edits) {
      try {
        perform(document, one);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      await expectAsBefore();
    }
    for (const [way, can] of [
      ["undo", document.canUndo],
      ["redo", document.canRedo],
    ]) {
      let steps = 0;
      for (; can.value; steps++) {
        document[way]();
        await expectAsBefore();
      }
      expect(steps).toBe(files.size - 1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
