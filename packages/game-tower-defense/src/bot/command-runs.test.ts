import { expect, test } from "vitest";
import { commandRunsOf } from "./command-runs.js";

test("orders too many for one tick of a replay are given during a pause, which delays the later ones", () => {
  const order = { type: "sell", x: 0, y: 0 };
  const orders = [...Array.from({ length: 1200 }, () => ({ time: 0, order })), { time: 6, order }];
  const { commands, ticks } = commandRunsOf({ orders, time: 10 });
  expect(commands.map(([tick, , given]) => [tick, given.length, given.at(-1).type])).toEqual([
    [1, 1000, "hold"],
    [2, 201, "sell"],
    [8, 1, "sell"],
  ]);
  expect(ticks).toBe(11);
});
