import { expect, test } from "vitest";
import { island } from "../testing/island.js";
import { incubatorsInUse, incubatorToFill, queueIfDeposited, winsIn } from "./incubators.js";

const farm = (quota) =>
  island("@eeeeeN.e..N.~ .............~ .............~ ~~~~~~~~~~~~~~", { quotas: [quota], timings: { hatch: 10 } });

test("the pointer passes over an incubator with a queue, as long as another is empty", () => {
  const game = farm(99).tap(5, 0);
  const pointed = () => incubatorToFill(game.state, game.land().incubators);
  expect(pointed()).toBe(6);
  game.press(">!");
  expect([pointed(), incubatorsInUse(game.state)]).toMatchObject([11, { all: 2, busy: [{ eggs: 5 }] }]);
  game.tap(8, 0).tap(11, 0).press("!").tap(5, 0);
  expect([pointed(), incubatorsInUse(game.state).busy.length]).toEqual([6, 2]);
});

test("a deposit that makes a queue says how long it is", () => {
  expect(queueIfDeposited(farm(99).tap(5, 0).press(">").state)).toBe(50);
  expect(queueIfDeposited(island("@eN").press(">>").state)).toBeUndefined();
});

test.each([2, 5, 6])("the win with a quota of %i comes at the very tick foretold", (quota) => {
  const game = farm(quota).tap(5, 0);
  expect(winsIn(game.state)).toBeUndefined();
  game.press(">!").tap(8, 0).tap(11, 0).press("!");
  game.wait(winsIn(game.state) - 1 / 60);
  expect(game.state.outcome).toBe("playing");
  game.tick();
  expect([game.state.outcome, winsIn(game.state)]).toEqual(["won", undefined]);
});

test("no win is foretold with too few eggs, or once an incubator proves to have no room for a duck", () => {
  expect(winsIn(farm(6).tap(5, 0).press(">!").state)).toBeUndefined();
  const game = island("~~~~~ ~@eN~ ~~~~~", { quotas: [1], timings: { hatch: 1 } }).press(">>!");
  game.wait(2);
  expect([game.state.outcome, winsIn(game.state)]).toEqual(["playing", undefined]);
});
