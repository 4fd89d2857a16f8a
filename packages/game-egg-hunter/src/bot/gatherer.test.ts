import { expect, test } from "vitest";
import { fileOf, island, STILL } from "../testing/island.js";
import { createGatherer } from "./index.js";

test("the gatherer carries on after a passage to another map", () => {
  // The nearer egg is on a rock of its own.
  const far = fileOf("~e~~~~~ ~~~~~~~ ~....e~ ~~~~~~~", {}, "far.ehm");
  const passages = [{ x: 2, y: 0, to: { map: "far.ehm", x: 1, y: 2 } }];
  const game = island("~@O~ ~~~~", { others: [far], passages, timings: STILL });
  const bot = createGatherer();
  expect(bot.sample(game.state, 0)).toEqual([]);
  game.press(">");
  expect(game.state.player.land).toBe(1);
  expect(bot.sample(game.state, 0)).toEqual([{ action: "go-to", x: 5, y: 2 }]);
});
