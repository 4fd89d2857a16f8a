import { expect, test } from "vitest";
import { CREATURE_KINDS, MONSTER_KINDS } from "../rules/index.js";
import { effects } from "../sound/index.js";
import { creature, viewOf } from "../testing/seen.js";
import { soundOf, warningOf } from "./index.js";

test("each kind of creature and of monster is heard in its own voice", () => {
  const heard = [
    ...CREATURE_KINDS.flatMap((kind) =>
      ["door", "hurt", "panic", "forget", "death"].map((type) =>
        soundOf({ type, creature: 1, kind }, [creature(0, 0, { kind })]),
      ),
    ),
    ...MONSTER_KINDS.map((monster) => soundOf({ type: "wake", monster }, [])),
  ];
  expect(new Set(heard).size).toBe(heard.length);
  expect(effects.map(({ name }) => name)).toEqual(expect.arrayContaining(heard));
});

test("the stairs count their last ten seconds, and a belly rumbles once", () => {
  const at = (lastCall, belly = 100) => viewOf(".", { lastCall, creatures: [creature(0, 0, { belly })] });
  const counted = [12, 11, 10, 10, 9].map((left, i, all) => warningOf(at(all[i - 1]), at(left)));
  expect(counted).toEqual([undefined, undefined, "countdown", undefined, "countdown"]);
  expect([25, 24].map((belly) => warningOf(at(undefined, belly), at(undefined, belly - 1)))).toEqual([
    "belly",
    undefined,
  ]);
});
