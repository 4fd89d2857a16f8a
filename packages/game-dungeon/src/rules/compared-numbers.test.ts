import { changedNumbers } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { comparedNumbers, NUMBERS, setupFor } from "./index.js";

test("a setup is told from the game's own by its relics too, and not by the options that it leaves off", () => {
  const changes = (setup) => changedNumbers(...comparedNumbers(setup)).map(({ path }) => path);
  expect([changes(setupFor()), changes({ numbers: NUMBERS, trapper: true, lesson: false })]).toEqual([[], []]);
  expect(changes({ ...setupFor(), relics: { ...setupFor().relics, swap: 9 } })).toEqual(["relics.swap"]);
});
