import { expect, test } from "vitest";
import { createReplayLoop, createRun, encodeReplay, findDivergence, parseReplay, verifyReplay } from "../index.js";

const bare = {
  init: () => ({ seats: [] }),
  step(state, commands) {
    state.seats.push(...commands.map(({ seat }) => seat));
  },
};

test("a command with no seat is of seat 0, and its replay can be read again", () => {
  const run = createRun(bare, { record: true });
  run.step([{ action: "go" }, { action: "go", seat: 2 }]);
  expect(verifyReplay(bare, parseReplay(encodeReplay(run.replay()), bare).replay)).toEqual({
    ok: true,
    state: { seats: [0, 2] },
  });
});

test("a definition that never went through defineGame is compared and rewound too", () => {
  const run = createRun(bare, { record: true });
  run.step([{ seat: 1 }]);
  expect(findDivergence(bare, run.replay())).toBeUndefined();
  const player = createReplayLoop({ game: bare, replay: run.replay() });
  expect([1, 0].map((tick) => player.seek(tick) ?? player.state.seats.length)).toEqual([1, 0]);
});
