import { expect, test } from "vitest";
import { mapOf } from "../testing/island.js";
import { aliasesOf, fingerprintOf } from "./fingerprint.js";

const leadingTo = (...names) =>
  mapOf(`@${"O".repeat(names.length)}`, {
    passages: names.map((map, at) => ({ x: at + 1, y: 0, to: { map, x: 0, y: 0 } })),
  });

test("a map's aliases are its fingerprints from before any of the maps that it leads to were renamed", () => {
  const former = { den: ["cave"], bay: ["cove"] };
  const before = [leadingTo("cave", "bay", "cave"), leadingTo("den", "cove", "den"), leadingTo("cave", "cove", "cave")];
  expect(aliasesOf(leadingTo("den", "bay", "den"), (name) => former[name])).toEqual(before.map(fingerprintOf));
  expect(aliasesOf(leadingTo("den"), () => [])).toEqual([]);
});

test("with many renamed maps they are few, and hold each single rename", () => {
  const names = [..."abcdefghijklmno"];
  const aliases = aliasesOf(leadingTo(...names), (name) => [`old ${name}`, `older ${name}`]);
  expect(aliases).toHaveLength(256);
  for (const name of names)
    expect(aliases).toContain(fingerprintOf(leadingTo(...names.map((each) => (each === name ? `old ${name}` : each)))));
});
