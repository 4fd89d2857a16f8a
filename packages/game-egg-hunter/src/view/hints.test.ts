import { expect, test } from "vitest";
import { nextHatching, nextQuota } from "../rules/index.js";
import { island, STILL } from "../testing/island.js";
import { hintFor, warningFor } from "./hints.js";

test("hints and panels follow the player from the first egg to the first medal, and on to a boat", () => {
  const game = island("~B@eN~ ~~~.d~ ~~~~~~", { quotas: [1, 5], timings: { ...STILL, hatch: 2 } });
  const { state } = game;
  expect([hintFor(state), nextQuota(state), nextHatching(state)]).toEqual(["walk", 1, undefined]);
  expect(hintFor(game.press(">").state)).toBe("deposit");
  game.press(">!").wait(1);
  expect([hintFor(state), nextHatching(state)]).toEqual(["more", { seconds: 2, left: expect.closeTo(1, 1) }]);
  game.wait(1);
  expect([hintFor(state), nextQuota(state)]).toEqual(["cold", 5]);
  expect(hintFor(game.press("<<").state)).toBe("boat");
});

test("a queue at the only incubator in use brings the hint to use another, until that is done", () => {
  const game = island("@eeeeN.eN~ .........~ ~~~~~~~~~~", { quotas: [9] });
  expect(hintFor(game.press(">>>>>!").state)).toBe("spread");
  expect(hintFor(game.tap(7, 0).press(">!").state)).toBe("more");
  expect(hintFor(island("@eeeeN~", { quotas: [9] }).press(">>>>>!").state)).toBe("more");
});

test("with no egg to go to, the hint is to wait for the ducks, if there are any", () => {
  expect([hintFor(island("@.d").state), hintFor(island("@..").state)]).toEqual(["wait", undefined]);
});

test("the last ducks' end is told 45 s ahead, with what may still save the flock", () => {
  const timings = { ...STILL, duckShortestLife: 60, duckLongestLife: 60, hatch: 30 };
  const game = island("~@eN. ~~~.d", { quotas: [9], timings });
  const warning = (seconds) => {
    game.wait(seconds);
    return warningFor(game.state);
  };
  expect([warning(14), warning(2)]).toEqual([undefined, { seconds: 44, hope: "ground" }]);
  game.press(">");
  expect(warning(45)).toEqual({ seconds: 0, hope: "basket" });
  game.press(">!");
  expect([warning(0), warning(31), warning(15)?.hope]).toEqual([undefined, undefined, "none"]);
  expect([warning(45), game.state.outcome]).toEqual([undefined, "lost"]);
});

test("a map that never had a duck gives no warning", () => {
  expect(warningFor(island("@eN").state)).toBeUndefined();
});
