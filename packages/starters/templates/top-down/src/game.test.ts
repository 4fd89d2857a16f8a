import { createRun, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import cellar from "../levels/1-cellar.json";
import { cellOf, game, middleOf } from "./game";
import type { Level } from "./world";

/** A game that needs no browser. */
const start = (changes: Partial<Level> = {}) =>
  createRun(game, { setup: { ...(cellar as Level), ...changes }, seed: 1, record: true });

test("a wall stops the thief, and the replay plays the same", () => {
  const run = start({ guards: 0 });
  while (run.tick < 600) run.step([{ action: "left", pressed: false }]);
  const { crypt } = run.state.world;
  const { x, y } = cellOf(run.state.thieves[0]);
  expect([x - 1, x].map((column) => crypt.blocked[y * crypt.width + column])).toEqual([1, 0]);
  expect(verifyReplay(game, run.replay()).ok).toBe(true);
});

test("a guard goes for a thief who stands in its light, and not for one behind it", () => {
  const outcomes = [1, -1].map((ahead) => {
    const run = start({ guards: 1 });
    const { guards, thieves } = run.state;
    Object.assign(thieves[0], middleOf({ x: guards[0].to.x, y: guards[0].to.y + ahead }));
    while (run.tick < 60) run.step();
    return guards[0].isChasing || game.outcome?.(run.state, 0) === "lost";
  });
  expect(outcomes).toEqual([true, false]);
});
