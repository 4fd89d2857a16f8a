import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { arena } from "../../testing/arena.js";
import { ARCADE, invaders, markedSwoops } from "../index.js";

test.each([1, 2, 3, 4, 8, 14])("in stage %i, each flier is at its lowest by a mark, and above the ship", (stage) => {
  const game = arena({ stage });
  game.tick();
  game.arcade.nextAttack = 1e9;
  let seen = 0;
  while (game.arcade.rest === 0 && game.arcade.clock < 1100) {
    const sinking = game.arcade.foes.filter(({ y, previousY }) => y > 350 && y > previousY);
    game.tick();
    for (const { x, y } of sinking.filter((foe) => foe.y <= foe.previousY && foe.flight !== "holding")) {
      seen++;
      expect(Math.min(...markedSwoops(game.arcade).map((swoop) => Math.abs(swoop.x - x)))).toBeLessThan(110);
      expect(y).toBeLessThan(480);
    }
  }
  expect(seen).toBeGreaterThan(20);
});

test("following the marks earns twice the close kills of staying in the middle", () => {
  const closeKills = (aim) => {
    let kills = 0;
    for (const seed of [1, 2, 3]) {
      const run = createRun(invaders, { setup: ARCADE, seed });
      const { arcade } = run.state;
      while (arcade.stage < 4) {
        run.state.shield = 9;
        run.step([
          { action: "fire", pressed: false },
          { action: "steer", x: aim(arcade) },
        ]);
      }
      kills += arcade.tally.closeKills;
    }
    return kills;
  };
  expect(
    closeKills((arcade) => markedSwoops(arcade).findLast(({ from }) => arcade.clock > from + 45)?.x ?? 250),
  ).toBeGreaterThan(2 * closeKills(() => 250));
});
