import { checkMap, REACH, surveyMap } from "@gridcade/game-egg-hunter/check";
import { createFlood } from "@gridcade/grid-collision";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createMap } from "../index.js";
import { entriesOf, kit, look, open, spawn } from "../testing/sketch.js";
import { buildNewMap } from "./new-map.js";

const options = (columns, rows, style, seed = "tide") => ({
  title: "Skerry",
  columns,
  rows,
  generated: style && { seed, style },
});

test("a new map is open sea, with looks for the eggs and ducks to come", async () => {
  const document = open(await createMap(options(3, 2), kit, spawn));
  expect([look(document), document.meta.value.title]).toEqual(["~~~\n~~~", "Skerry"]);
  expect(document.tiles.value.map(({ type }) => type)).toEqual(expect.arrayContaining(["egg", "duck"]));
});

test("a seed always gives the same file, which passes the game's check", async () => {
  const files = await Promise.all(["a", "a", "b"].map((seed) => createMap(options(30, 20, "caves", seed), kit, spawn)));
  expect(new Set(files.map((bytes) => entriesOf(bytes)["map.dat"])).size).toBe(2);
  expect(checkMap({ name: "new.ehm", bytes: files[0] }).diagnostics).toEqual([]);
});

test("a size that cannot be generated is refused", async () => {
  await expect(createMap(options(7, 20, "maze"), kit, spawn)).rejects.toThrow("from 8 to 1000, not 7 x 20");
});

test.each(["caves", "rooms", "maze"])("%s of any size have no warning, and every duck can be walked to", (style) => {
  const side = fc.oneof(fc.integer({ min: 8, max: 24 }), fc.integer({ min: 8, max: 90 }));
  const property = fc.property(side, side, fc.string(), (columns, rows, seed) => {
    const working = buildNewMap(options(columns, rows, style, seed), kit);
    const { diagnostics, reach } = surveyMap("new.ehm", working.map);
    expect(diagnostics).toEqual([]);
    expect(working.placed("duck").filter(({ cell }) => !(reach[cell] & REACH.foot))).toEqual([]);
  });
  const examples = [
    [8, 8, ""],
    [8, 1000, ""],
    [1000, 16, ""],
  ];
  fc.assert(property, { seed: 1, numRuns: 40, examples });
});

test.each(["caves", "rooms"])("the boats of %s can sail out to sea, and one lies by a pier", (style) => {
  const working = buildNewMap(options(40, 30, style, "hu7fz"), kit);
  const sea = [...createFlood(working.grid).fill({ x: 0, y: 0 }, (cell) => working.grid.at(1, cell) === -1)];
  const boats = working.placed("boat").map(({ cell }) => cell);
  const piers = ["pier-h", "pier-v"].map((name) => working.find(kit.tiles.get(name)));
  expect(sea).toEqual(expect.arrayContaining(boats));
  expect(boats.some((cell) => [-40, -1, 1, 40].some((side) => piers.includes(working.grid.at(1, cell + side))))).toBe(
    true,
  );
});
