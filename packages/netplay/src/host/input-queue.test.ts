import { expect, test } from "vitest";
import { InputQueue } from "./input-queue.js";

const down = (action) => ({ action, pressed: true });
const held = (action) => ({ action, pressed: false });

test("a change waits for its tick; then a key stays down, and any other command happens once", () => {
  const queue = new InputQueue(60);
  queue.change([2, [down("left"), { buy: 1 }]], 0);
  queue.change([4, []], 0);
  expect([1, 2, 3, 4].map((tick) => queue.take(tick))).toEqual([[], [down("left"), { buy: 1 }], [held("left")], []]);
});

test("changes that come late together lose no tap, and leave down only what is down now", () => {
  const queue = new InputQueue(60);
  for (const change of [
    [1, [down("fire"), held("left")]],
    [2, [down("right"), { buy: 1 }]],
    [3, [held("right")]],
  ])
    queue.change(change, 9);
  expect([queue.take(10), queue.take(11)]).toEqual([[down("fire"), down("right"), { buy: 1 }], [held("right")]]);
});

test("a key counts once a tick, however often it is named", () => {
  const queue = new InputQueue(60);
  queue.change([1, [held("left"), held("left")]], 0);
  expect([queue.take(1), queue.take(2)]).toEqual([[held("left")], [held("left")]]);
});

test("a tick takes 32 commands of a seat, and the rest wait in order", () => {
  const queue = new InputQueue(10);
  const commands = Array.from({ length: 40 }, (_, buy) => ({ buy }));
  for (const command of commands) queue.give(command);
  expect([queue.take(1), queue.take(2)]).toEqual([commands.slice(0, 32), commands.slice(32)]);
});
