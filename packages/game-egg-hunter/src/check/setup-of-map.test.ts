import { describe, expect, test } from "vitest";
import { NUMBERS } from "../rules/index.js";
import { fileOf } from "../testing/island.js";
import { through } from "../testing/playtests.js";
import { isSameGame, setupOfMap } from "./index.js";

const home = (name = "home.ehm", meta = {}) =>
  fileOf("N@O", { passages: [through(2, 0, 1, 0, "cave.ehm")], ...meta }, name);
const cave = (picture = "O.e") => fileOf(picture, { passages: [through(0, 0, 1, 0, "HOME.ehm")] }, "cave.ehm");
const setupOf = (first, ...others) => setupOfMap(first, (wanted) => others.find(({ name }) => name === wanted)?.bytes);
const namesOf = ({ maps }) => maps.map(({ name }) => name);

test("a setup holds the map and those that it leads to, once each", () => {
  expect(namesOf(setupOf(home(), fileOf("@", {}, "apart.ehm"), cave(), home()))).toEqual(["home.ehm", "cave.ehm"]);
});

test("a linked map that is missing or damaged is left out", () => {
  expect(namesOf(setupOf(home()))).toEqual(["home.ehm"]);
  expect(namesOf(setupOf(home(), { name: "cave.ehm", bytes: new Uint8Array(9) }))).toEqual(["home.ehm"]);
});

describe("a stored setup", () => {
  const stored = setupOf(home(), cave());

  test("is the same game after a change of title", () => {
    expect(isSameGame(stored, setupOf(home("home.ehm", { title: "Home" }), cave()))).toBe(true);
  });

  test("is the same game under a name that no passage uses", () => {
    expect(isSameGame(setupOf(fileOf("N@e", {}, "a.ehm")), setupOf(fileOf("N@e", {}, "b.ehm")))).toBe(true);
  });

  test.each([
    ["another quota", setupOf(home("home.ehm", { quotas: [2] }), cave())],
    ["an edit of a linked map", setupOf(home(), cave("O#e"))],
    ["a linked map gone", setupOf(home())],
    ["a name that the way back does not find", setupOf(home("house.ehm"), cave())],
    ["other numbers", { ...stored, numbers: { ...NUMBERS, basket: 1 } }],
    ["a damaged copy of a map", { ...stored, maps: stored.maps.map(({ name }) => ({ name, file: "?" })) }],
  ])("is another game with %s", (_, other) => {
    expect([isSameGame(stored, other), isSameGame(other, stored)]).toEqual([false, false]);
  });
});
