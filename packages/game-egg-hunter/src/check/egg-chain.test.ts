import { encodeEggMap, setCell } from "@gridcade/eggmap";
import { expect, test } from "vitest";
import { fileOf, mapOf } from "../testing/island.js";
import { checkMap } from "./index.js";

const BARREN = { layChance: 0, layChanceWhenScarce: 0 };
const link = (x, toX, map) => ({ x, y: 0, to: { map, x: toX, y: 0 } });

function check(text, meta = {}, others = [], options = {}) {
  const readMap = (name) => others.find((other) => other.name === name)?.bytes;
  return checkMap(fileOf(text, meta), { readMap, ...options }).diagnostics;
}

/** A proof that the map cannot be won ends in "!". */
const told = (diagnostics) =>
  diagnostics.map(({ code, cell, unwinnable }) => [code, ...(cell ?? [])].join(" ") + (unwinnable ? "!" : ""));
const found = (...given) => told(check(...given));

test.each([
  ["no chance", "N.@d#", { timings: BARREN }, "layChance and layChanceWhenScarce are both 0"],
  ["no chance while eggs are scarce", "N.@d#", { timings: { layChanceWhenScarce: 0 } }, "eggs are scarce until"],
  ["a life shorter than a step", "N.@d#", { timings: { duckStep: 400 } }, "lives 330 s at most"],
  ["eggs never scarce", "N.@d#eeeeee#", { timings: { layChance: 0 } }, "6 eggs out of reach"],
  ["a map full of stranded eggs", `N.@d#${"e".repeat(100)}#`, {}, "laying stops at 100"],
])("lay: %s", (_, text, meta, cause) => {
  expect(check(text, meta)[0]).toMatchObject({
    severity: "warning",
    code: "ducks-never-lay",
    cell: [3, 0],
    message: expect.stringContaining(cause),
    unwinnable: true,
  });
});

test.each([
  ["fetch: the duck is out of reach", "N.@#d#", {}, ["unreachable 4 0!"]],
  ["fetch: by boat", "#N.@B~~d#", {}, []],
  ["fetch: nothing to fetch", "N.@#", {}, ["no-duck!"]],
  ["bring: no incubator", "@d#", {}, ["no-incubator!"]],
  ["bring: it is out of reach", "@d#.N#", {}, ["unreachable 4 0!"]],
  ["bring: by train", "#d@RHH.N#", {}, []],
  ["bring: one way to the eggs", "#N.@O#.d#", { passages: [link(4, 6)] }, ["no-way-back 4 0!"]],
  ["bring: and a way back", "#N.@O#.dO#", { passages: [link(4, 6), link(8, 3)] }, []],
  ["bring: and a UFO back", "#N.@O#.dU#", { passages: [link(4, 6)] }, []],
  ["bring: one way to the incubator", "#d.@O#.N#", { passages: [link(4, 6)] }, []],
  ["hatch: no room", "#d@B~N#", {}, ["incubator-blocked 5 0!"]],
  ["hatch: no room at one of two", "Nd@B~N#", {}, ["incubator-blocked 5 0"]],
  ["hatch: for hours", "N.@d#", { timings: { hatch: 3600 } }, ["slow-hatching"]],
  ["quota: one egg short", "N.@eeeee#", { timings: BARREN }, ["too-few-eggs!", "no-duck"]],
  ["quota: just enough eggs", "N.@eeeeeed#", { timings: BARREN }, []],
  ["quota: ducks that hatch lay the rest", "N.@e#", {}, ["no-duck"]],
  ["quota: only with luck", "N.@d#", { timings: { layChance: 1e-4, layChanceWhenScarce: 1e-4 } }, ["quota-unlikely"]],
])("%s", (_, text, meta, expected) => {
  expect(found(text, meta)).toEqual(expected);
});

test("the chain is followed through linked maps, and a map that cannot be read proves nothing", () => {
  const home = ["#N.@O#", { passages: [link(4, 1, "cave.ehm")] }];
  const cave = (passages, timings) => [fileOf("#.dO#", { passages, timings }, "cave.ehm")];
  const back = [link(3, 3, "island.ehm")];
  expect(found(...home, cave(back))).toEqual([]);
  expect(found(...home, cave([]))).toEqual(["no-way-back 4 0!"]);
  expect(check(...home, cave(back, BARREN))[0].message).toMatch(/^in cave.ehm, at column 2, row 0: ducks never lay/);
  expect(found(...home, cave([link(3, 0, "gone.ehm")]))).toEqual([]);
  expect(found(...home)).toEqual(["no-duck", "passage-leads-nowhere 4 0"]);
  expect(found(...home, [], { readMap: undefined })).toEqual(["no-duck"]);
});

test("a map with no player is not one to start on, and gets no verdict", () => {
  expect(found("..d#")).toEqual(["no-player", "no-incubator"]);
});

test("a code that the severities name is as they say, and no more", () => {
  const graded = (severity) => check("@d#", {}, [], { severities: { "no-incubator": severity } });
  expect(graded("warning").map(({ severity, unwinnable }) => [severity, unwinnable])).toEqual([["warning", undefined]]);
  expect(graded("off")).toEqual([]);
});

test.each([
  ["in the sea", 1, -1, "~~@~~Nde~", ["player-off-ground 2 0!"]],
  ["in a bush", 2, 3, "##@##Nde~", ["player-off-ground 2 0!"]],
  ["in the sea, a step from land", 1, -1, "~~@.dN~", ["player-off-ground 2 0"]],
  ["walled in", 2, -1, "##@##Nde~", ["player-shut-in 2 0!"]],
])("a player who starts %s is told as the cause", (_, z, element, text, expected) => {
  const map = mapOf(text);
  setCell(map, 2, 0, element, z);
  expect(told(checkMap({ name: "a.ehm", bytes: encodeEggMap(map) }).diagnostics)).toEqual(expected);
});

test("a shortest life over the longest, whether that is set or the default", () => {
  expect(found("N.@d#", { timings: { duckShortestLife: 50, duckLongestLife: 40 } })).toEqual(["lives-reversed"]);
  expect(check("N.@d#", { timings: { duckShortestLife: 400 } })[0].message).toContain(
    "400 s, is over its longest, 330 s",
  );
  expect(found("N.@d#", { timings: { duckShortestLife: 40, duckLongestLife: 40 } })).toEqual([]);
});
