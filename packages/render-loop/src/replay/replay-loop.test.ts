import fc from "fast-check";
import { expect, test } from "vitest";
import { createManualClock, createReplayLoop, createRun, defineGame, findDivergence } from "../index.js";
import { drifter, RIGHT, recordDrifter } from "../testing/drifter.js";

const replay = recordDrifter(700).replay();

function playing(options = {}) {
  const clock = createManualClock();
  const events = [];
  const player = createReplayLoop({
    game: drifter,
    replay,
    clock,
    onEvent: (event) => events.push(event),
    ...options,
  }).start();
  return { clock, events, player };
}

test("any run of seeks lands on the state that playing to there gives", () => {
  const property = fc.property(fc.array(fc.nat(700)), (ticks) => {
    const { player, events } = playing();
    for (const tick of ticks) {
      player.seek(tick);
      expect(player.state).toEqual(recordDrifter(tick).state);
    }
    player.seek(700);
    expect([player.mismatch, events]).toEqual([undefined, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("it plays with its events, pauses at the end, and plays again after a rewind", () => {
  const { player, clock, events } = playing();
  player.speed = 100;
  clock.advance(200);
  expect([player.tick, player.paused, events.length]).toEqual([700, true, 11]);
  player.seek(-5);
  player.resume();
  clock.advance(10);
  expect([player.tick, events.length]).toEqual([60, 21]);
});

test("it names the tick at which it left the recording", () => {
  const { player } = playing({ replay: { ...replay, commands: [[200, 1, [RIGHT]]] } });
  player.seek(700);
  expect(player.mismatch).toBe(60);
});

test("two runs differ first on the very tick of the changed input, in a named member", () => {
  const changed = { ...replay, commands: [...replay.commands, [333, 1, [RIGHT]]] };
  const { x } = recordDrifter(333).state;
  expect(findDivergence(drifter, replay, changed)).toEqual({ tick: 333, path: "state.x", values: [x, x + 1] });
  expect(findDivergence(drifter, replay)).toBeUndefined();
});

test("a game that keeps something outside its state is caught by its own replay", () => {
  let outside = 0;
  const leaky = defineGame({
    init: () => ({ ticks: 0, ships: [{ id: 0 }] }),
    step: (state) => ++state.ticks === 5 && state.ships.push({ id: ++outside }),
  });
  const run = createRun(leaky, { record: true });
  while (run.tick < 9) run.step();
  expect(findDivergence(leaky, run.replay())).toEqual({ tick: 5, path: "state.ships[1].id", values: [2, 3] });
});
