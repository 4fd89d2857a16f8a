import { expect, test } from "vitest";
import { fileOf } from "../../../../packages/game-egg-hunter/src/testing/island.js";
import { incomingPassages } from "./incoming.js";
import { brokenByResize } from "./resize-breaks.js";

const leading = (shelf, name, map) => ({
  ...fileOf("O.", { passages: [{ x: 0, y: 0, to: { map, x: 1, y: 0 } }] }, name),
  shelf,
  hash: `${name} ${map}`,
});

test("the passages that name a map are found in any case, past files that cannot be read", async () => {
  const files = [
    { shelf: "library", name: "torn.ehm", hash: "torn", bytes: new Uint8Array(9) },
    { shelf: "game", name: "not loaded.ehm", hash: "absent" },
    leading("library", "home.ehm", "CAVE.ehm"),
    leading("library", "dunes.ehm", "elsewhere.ehm"),
    leading("library", "cave.ehm", undefined),
  ];
  expect(await incomingPassages("cave.ehm", files)).toMatchObject([{ on: "home.ehm", x: 0, y: 0 }]);
});

test("the game's own maps lead to each other, not to a namesake in the library", async () => {
  const files = [leading("game", "a.ehm", "b.ehm"), leading("game", "b.ehm", "a.ehm"), leading("library", "b.ehm")];
  expect(await incomingPassages("b.ehm", files)).toEqual([]);
});

test.each([
  ["grown to the right", 9, 0, []],
  ["grown to the left", 9, 3, ["home exit-moved"]],
  ["cut on the right", 3, 0, ["home exit-cut", "cave exit-cut"]],
  ["cut on the left", 4, -2, ["home exit-moved", "cave cut"]],
])("a map %s", (_, width, x, expected) => {
  const own = [{ on: "cave", x: 1, y: 0, to: { x: 5, y: 0 } }];
  const incoming = [{ on: "home", x: 0, y: 0, to: { map: "cave", x: 4, y: 0 } }];
  const resizing = { from: { width: 6, height: 1 }, to: { width, height: 1 }, offset: { x, y: 0 } };
  expect(brokenByResize(resizing, own, incoming).map(({ on, kind }) => `${on} ${kind}`)).toEqual(expected);
});
