import { contentHash } from "@gridcade/game-kit";
import { expect, test } from "vitest";
import { fileOf } from "../../../../packages/game-egg-hunter/src/testing/island.js";
import { stemOf } from "../file-names.js";
import { groupsOf } from "./graph.js";

function map(name, text, exits = [], more = {}) {
  const { bytes } = fileOf(text, {
    passages: exits.map(([x, map, to]) => ({ x, y: 0, to: { map: map && `${map}.ehm`, x: to, y: 0 } })),
  });
  return { shelf: "library", name: `${name}.ehm`, formerNames: [], bytes, hash: contentHash(bytes), ...more };
}

const told = async (...files) =>
  (await groupsOf(files)).map(({ maps, links }) => [
    maps.map(({ file }) => stemOf(file.name)).join(),
    ...links.map(({ from, cell, state }) => `${stemOf(from.file.name)} ${cell.x} ${state}`),
  ]);

test("each passage has its state, the broken first, and maps with none come last", async () => {
  const exits = [
    [0, "CAVE", 0],
    [1, "pit", 0],
    [2, "gone", 0],
    [3, "torn", 0],
    [4, "pit", 9],
    [5, "pit", 2],
  ];
  const torn = { ...map("torn", "."), bytes: new Uint8Array(9), hash: "torn" };
  expect(
    await told(
      map("lone", "."),
      map("home", "OOOOOOO.", exits),
      map("cave", "O.", [[0, "home", 7]]),
      map("pit", ".~~~"),
      torn,
    ),
  ).toEqual([
    [
      "home,cave,pit,torn",
      ...["home 2 no-map", "home 3 unreadable", "home 4 off-map", "home 5 no-footing", "home 6 no-target"],
      ...["home 0 two-way", "home 1 one-way", "cave 0 two-way"],
    ],
    ["lone"],
  ]);
});

test("within a map, the way back starts near the exit", async () => {
  const exits = [
    [0, undefined, 6],
    [5, undefined, 1],
    [9, undefined, 1],
  ];
  expect(await told(map("a", "O....O...O", exits))).toEqual([["a", "a 0 two-way", "a 5 two-way", "a 9 one-way"]]);
});

test("the game's maps find each other before a namesake, and lead back to a copy", async () => {
  const shipped = [map("a", "O.", [[0, "b", 1]], { shelf: "maps" }), map("b", "O.", [[0, "a", 1]], { shelf: "maps" })];
  expect(await told(map("a", "."), map("a 2", "O.", [[0, "b", 1]], { formerNames: ["a.ehm"] }), ...shipped)).toEqual([
    ["a 2,b,a", "a 2 0 two-way", "a 0 two-way", "b 0 two-way"],
    ["a"],
  ]);
});
