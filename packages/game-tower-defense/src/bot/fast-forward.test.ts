import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { fastForward } from "./fast-forward.js";

function started(fields) {
  const game = arena(fields);
  game.build("ice", 150, 1);
  game.step({ type: "call-wave" });
  return game;
}

test.each([
  ["a long walk", "[(10,0)_(7,0.013)]"],
  ["a long delay", "[(1,100.37)_(10,200)]"],
])("skipping %s leaves the game as playing each tick does", (_, WAVES) => {
  const [skipped, played] = [started({ PATH: "300R9D", WAVES }), started({ PATH: "300R9D", WAVES })];
  let steps = 0;
  for (; skipped.state.outcome === "playing"; steps++) {
    if (!fastForward(skipped.state, Number.POSITIVE_INFINITY)) {
      skipped.step();
      continue;
    }
    while (played.state.time < skipped.state.time) played.step();
    expect({ ...skipped.state, world: undefined }).toEqual({ ...played.state, world: undefined });
  }
  expect(steps).toBeLessThan(skipped.state.time / 5);
});

test("it skips whole seconds, and no more than it is allowed", () => {
  const { state } = started({ PATH: "300R", WAVES: "[(1,100)]" });
  expect([fastForward(state, 59), state.time]).toEqual([false, 1]);
  expect([fastForward(state, 150), state.time]).toEqual([true, 121]);
});
