import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { walkover } from "./walkover.js";

test.each([
  { PATH: "1R", WAVES: "[(1,0)]" },
  { PATH: "7R3D", WAVES: "[(10,0)_(4,0.001)_(9,2.5)];[(2,30.01)];[(1,0)];[(3,0)_(99,7)]" },
  { PATH: "90R", WAVES: "[(10,0)];[(4,0)];[(4,61)]" },
])("the win worked out for $WAVES is what the rules play", (fields) => {
  const game = arena(fields);
  const { orders, time, details } = walkover(game.state);
  const standings = [];
  const note = () => standings.push({ lives: game.state.lives, gold: game.state.gold, spent: 0 });
  while (game.state.outcome === "playing") {
    const due = orders.filter((given) => given.time === game.state.time).map(({ order }) => order);
    if (due.length > 0 && game.state.time > 0) note();
    game.step(...due);
  }
  note();
  expect(game.seen("refused")).toEqual([]);
  expect([game.state.outcome, game.state.time, standings]).toEqual(["won", time, details.waves]);
});

test("there is none that a replay could not hold", () => {
  expect(walkover(arena({ PATH: "200000R", WAVES: "[(10,0)]" }).state)).toBeUndefined();
  expect(walkover(arena({ WAVES: "[(1,1e300)]" }).state)).toBeUndefined();
});
