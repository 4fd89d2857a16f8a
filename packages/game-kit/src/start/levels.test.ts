import { expect, test } from "vitest";
import { listLevels } from "./levels.js";

const named = (levels) => listLevels(levels).map(({ id, title }) => `${id}: ${title}`);

test("files are in the order that a person numbers them, and are called by their title or their name", () => {
  expect(
    named({
      "../levels/10-old_mine.tmx": { default: {} },
      "../levels/2-cave.tmx": { default: { properties: { title: "The deep" } } },
      "../levels/1.json": { default: [1] },
      "../levels/3.json": { default: { title: "Été" } },
    }),
  ).toEqual(["1: undefined", "2-cave: The deep", "3: Été", "10-old_mine: Old mine"]);
});

test("files of one name stay apart", () => {
  const ids = listLevels({ "./a/1.tmx": { default: 1 }, "./b/1.tmx": { default: 2 } }).map(({ id }) => id);
  expect(new Set(ids).size).toBe(2);
});

test("each map of a file is a level, and the first keeps its id when a second comes", () => {
  const maps = [{ name: "Front_door" }, { name: "Attic" }];
  expect(named({ "./house.ldtk": { default: maps[0], maps: maps.slice(0, 1) } })).toEqual(["house: House"]);
  expect(named({ "./house.ldtk": { default: maps[0], maps } })).toEqual(["house: Front door", "house-Attic: Attic"]);
});

test("a level's own member `maps` is not taken for more levels", () => {
  const level = { maps: ["a", "b"] };
  expect(listLevels({ "./one.json": { default: level, ...level } }).map(({ setup }) => setup)).toEqual([level]);
});

test("a list's levels go by their numbers, and a fingerprint follows the setup", () => {
  const levels = listLevels([{ rows: "#" }, { rows: "##" }, { rows: "#" }]);
  expect(levels.map(({ id }) => id)).toEqual(["1", "2", "3"]);
  expect(levels[0].fingerprint).toBe(levels[2].fingerprint);
  expect(levels[0].fingerprint).not.toBe(levels[1].fingerprint);
});

test("a glob that is lazy or empty says so", () => {
  expect(() => listLevels({ "./a.tmx": () => Promise.resolve({}) })).toThrow("eager: true");
  expect(() => listLevels({})).toThrow("match any file");
  expect(() => listLevels({ easy: { rows: "#" } })).toThrow("easy is not a module");
});
