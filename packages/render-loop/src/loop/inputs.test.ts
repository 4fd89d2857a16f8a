import { expect, test } from "vitest";
import { createLoop, createManualClock, defineGame } from "../index.js";

const cards = {
  seats: 2,
  init: () => ({ hands: ["ace", "king"], played: [] }),
  step(state, commands, emit) {
    for (const { seat, card } of commands) state.played.push(`${seat} ${card}`);
    emit("tick");
  },
};

function twoTicks(options) {
  const clock = createManualClock();
  const loop = createLoop({ game: cards, clock, ...options }).start();
  clock.advance(34);
  return loop.state.played;
}

test("several inputs and bots play on one loop, and each is flushed", () => {
  let flushes = 0;
  const keys = { sample: (_, tick) => (tick === 0 ? [{ seat: 0, card: "two" }] : []), flush: () => flushes++ };
  const bot = { seat: 1, sample: ({ hands }) => [{ card: hands[1] }] };
  expect([twoTicks({ input: [keys, bot] }), flushes]).toEqual([["0 two", "1 king", "1 king"], 1]);
});

test("in a game with secrets, a bot is given its seat's view alone", () => {
  const game = { ...cards, viewFor: ({ hands }, seat) => ({ hand: hands[seat] }) };
  const bot = { seat: 1, sample: (view) => [{ card: JSON.stringify(view) }] };
  expect(twoTicks({ game, input: bot })[0]).toBe('1 {"hand":"king"}');
});

test("an event comes with its tick", () => {
  const heard = [];
  twoTicks({ onEvent: (event, _state, tick) => heard.push(`${event} ${tick}`) });
  expect(heard).toEqual(["tick 1", "tick 2"]);
});

test("a game has one seat unless it says otherwise, and a member of the wrong kind is named", () => {
  expect([defineGame({ ...cards, seats: undefined }).seats, defineGame(cards).seats]).toEqual([1, 2]);
  expect(() => defineGame({ ...cards, seats: 0 })).toThrow("seats must be a whole number from 1; got 0");
  expect(() => defineGame({ ...cards, moves: [[]] })).toThrow("a game's moves must be a function");
});
