import { expect, test } from "vitest";
import { nextHatching, nextQuota } from "../rules/index.js";
import { island, STILL } from "../testing/island.js";
import { hintFor } from "./hints.js";

test("hints and panels follow the player from the first egg to the first medal, and on to a boat", () => {
  const game = island("~B@eN~ ~~~.d~ ~~~~~~", { quotas: [1, 5], timings: { ...STILL, hatch: 2 } });
  const { state } = game;
  expect([hintFor(state), nextQuota(state), nextHatching(state)]).toEqual(["walk", 1, undefined]);
  expect(hintFor(game.press(">").state)).toBe("deposit");
  game.press(">!").wait(1);
  expect([hintFor(state), nextHatching(state)]).toEqual(["more", { seconds: 2, left: expect.closeTo(1, 1) }]);
  game.wait(1);
  expect([hintFor(state), nextQuota(state)]).toEqual(["explore", 5]);
  expect(hintFor(game.press("<<").state)).toBe("boat");
});

test("with no egg to go to, the hint is to wait for the ducks, if there are any", () => {
  expect([hintFor(island("@.d").state), hintFor(island("@..").state)]).toEqual(["wait", undefined]);
});
