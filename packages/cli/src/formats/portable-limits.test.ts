import { checkLevel } from "@gridcade/game-tower-defense/check";
import { expect, test } from "vitest";

const level = (monsters) => `LIFE=1\nMONEY=50\nPATH=4R\nWAVES=[${Array(monsters).fill("(1,1)").join("_")}]\n`;
const found = (text) => checkLevel(text, { portable: true }).diagnostics;

test("--portable takes 200 monsters, and not 201", () => {
  expect(found(level(200))).toEqual([]);
  expect(found(level(201))).toMatchObject([{ code: "portable-monsters" }]);
});

test.each([
  ["comments", "# a\n"],
  ["blank lines", "\n"],
])("--portable counts 10,000 %s, and no more", (_, line) => {
  const hidden = (count) => Number.parseInt(found(line.repeat(count) + level(1)).at(-1).message, 10);
  expect([9999, 10_000, 10_001].map(hidden)).toEqual([9899, 9900, 9900]);
});
