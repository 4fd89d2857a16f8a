import { createRun, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { game } from "./game";

test("walking to the last coin wins, and the replay plays the same", () => {
  const run = createRun(game, { setup: { seconds: 5, coins: [{ x: 300, y: 180 }] }, record: true });
  while (run.tick < 60) run.step([{ action: "right", pressed: false }]);
  expect(game.outcome?.(run.state, 0)).toBe("won");
  expect(verifyReplay(game, run.replay()).ok).toBe(true);
});
