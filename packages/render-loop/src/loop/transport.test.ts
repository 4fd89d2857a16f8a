import { expect, test } from "vitest";
import { createLoop, createManualClock, createReplayLoop, defineGame } from "../index.js";

const game = defineGame({ ticksPerSecond: 10, init: () => ({ x: 0 }), step: (state) => void state.x++ });

test("onFrame is told how far past its tick a frame is, live and in a replay, with no view", () => {
  function watch(create) {
    const clock = createManualClock();
    const seen = [];
    const loop = create({ game, clock, onFrame: ({ x }, fraction) => seen.push(x + fraction) }).start();
    for (const ms of [25, 100, 50]) clock.advance(ms);
    expect(seen.slice(-3)).toEqual([0.25, 1.25, 1.75]);
    return loop;
  }
  const live = watch((options) => createLoop({ ...options, record: true }));
  live.step();
  watch((options) => createReplayLoop({ ...options, replay: live.replay() }));
});
