import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { createReplayLoop, createRun, encodeReplay, parseReplay, verifyReplay } from "../index.js";
import { drifter, recordDrifter, script } from "../testing/drifter.js";

const OPTIONS = { setup: { x: 3 }, seed: 7, record: true };
const sample = (folder, name) => readFileSync(join(fixtureFolder(folder), name), "utf8");

function playTo(tick, run) {
  while (run.tick < tick) run.step(script(run.tick + 1));
  return run;
}

/** At tick 25 the drifter was put where no commands could have taken it. */
const edited = () =>
  createRun(drifter, { ...OPTIONS, edited: { tick: 25, saved: { ...recordDrifter(25).state, x: 500 } } });

test("a game goes on from an edited state at its tick, and its replay counts from there", () => {
  const run = playTo(110, edited());
  const { replay } = parseReplay(encodeReplay(run.replay()), drifter);
  expect(replay).toMatchObject({
    version: 2,
    start: { tick: 25 },
    ticks: 85,
    commands: [
      [16, 10, [{}]],
      [75, 1, [{}]],
    ],
  });
  expect(verifyReplay(drifter, replay)).toEqual({ ok: true, state: run.state });
  const player = createReplayLoop({ game: drifter, replay });
  player.seek(85);
  player.seek(0);
  expect([player.state.x, player.mismatch]).toEqual([500, undefined]);
});

test.each([25, 26, 55, 60])("from its snapshot, its replay or a fork at tick %i, it goes on the same", (tick) => {
  const run = playTo(tick, edited());
  const snapshot = JSON.parse(JSON.stringify(run.snapshot()));
  const whole = encodeReplay(playTo(110, edited()).replay());
  for (const next of [
    createRun(drifter, { ...OPTIONS, snapshot }),
    createRun(drifter, { from: run.replay(), record: true }),
    run.fork(),
  ])
    expect(encodeReplay(playTo(110, next).replay())).toBe(whole);
});

test("an ordinary game is written as version 1, where the key start means nothing", () => {
  const run = recordDrifter();
  expect([run.replay().version, run.snapshot().version, "start" in run.replay()]).toEqual([1, 1, false]);
  const { replay } = parseReplay(JSON.stringify({ ...run.replay(), start: "a note" }), drifter);
  expect(verifyReplay(drifter, replay).ok).toBe(true);
});

test("a stored state that was changed differs at tick 0", () => {
  const { replay } = parseReplay(encodeReplay(edited().replay()).replace('"x":500', '"x":501'), drifter);
  expect(verifyReplay(drifter, replay)).toMatchObject({ tick: 0, message: expect.stringContaining("stored state") });
});

/** Sixty lists, each of which holds the one before it twice. */
const DOUBLING = [[], ...Array.from({ length: 60 }, (_, at) => Array(2).fill({ $: "same", of: at + 1 }))];

test.each([
  [undefined, "replay-damaged"],
  [{ tick: -1, state: {} }, "replay-damaged"],
  [{ tick: 1 }, "replay-damaged"],
  [{ tick: 1, state: { $: "Date" } }, "replay-damaged"],
  [{ tick: 1, state: [{ $: "same", of: 0 }] }, "replay-too-large"],
  [{ tick: 1, state: DOUBLING }, "replay-too-large"],
])("a bad start is refused: %#", (start, code) => {
  expect(parseReplay(JSON.stringify({ ...edited().replay(), start })).diagnostics).toMatchObject([{ code }]);
});

test("the stored replay and snapshot of version 2 open whole", () => {
  const run = playTo(110, edited());
  const { replay } = parseReplay(sample("replays", "edited-v2.replay.json"), drifter);
  expect(verifyReplay(drifter, replay)).toEqual({ ok: true, state: run.state });
  const snapshot = JSON.parse(sample("snapshots", "edited-v2.snapshot.json"));
  expect(createRun(drifter, { ...OPTIONS, snapshot }).replay()).toEqual(replay);
});
