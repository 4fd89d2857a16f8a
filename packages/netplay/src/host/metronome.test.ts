import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { latenessChannel, Metronome } from "./metronome.js";

let stalled = 0;
beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "Date"] });
  vi.spyOn(globalThis, "setImmediate").mockImplementation((run) => run());
  stalled = 0;
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + stalled);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function lateness() {
  const told = [];
  const listen = (late) => told.push(late);
  subscribe(latenessChannel("chess"), listen);
  onTestFinished(() => void unsubscribe(latenessChannel("chess"), listen));
  return told;
}

test("slow ticks do not move the schedule", () => {
  const [starts, told] = [[], lateness()];
  new Metronome(100, "chess").start(() => {
    starts.push(performance.now());
    stalled += 30;
  });
  while (starts.length < 4) vi.advanceTimersToNextTimer();
  expect(starts).toEqual([100, 200, 300, 400]);
  expect(told).toEqual([30, 30, 30, 30]);
});

test("rooms are spread evenly over a tick, and no timer outlives them", () => {
  const metronome = new Metronome(100, "chess");
  const rooms = {};
  const count = () => {
    rooms[performance.now()] = (rooms[performance.now()] ?? 0) + 1;
  };
  const stops = Array.from({ length: 30 }, () => metronome.start(() => count()));
  vi.advanceTimersByTime(100);
  expect(rooms).toEqual({ 10: 3, 20: 3, 30: 3, 40: 3, 50: 3, 60: 3, 70: 3, 80: 3, 90: 3, 100: 3 });
  for (const stop of stops) stop();
  vi.advanceTimersByTime(100);
  expect([Object.keys(rooms).length, vi.getTimerCount()]).toEqual([10, 0]);
});

test.each([
  { stall: 599, run: 6, due: 6 },
  { stall: 600, run: 6, due: 7 },
  { stall: 5000, run: 6, due: 51 },
])("a stall of $stall ms is made up for by five ticks at most, and all are reported", ({ stall, run, due }) => {
  const [tick, told] = [vi.fn(), lateness()];
  new Metronome(100, "chess").start(tick);
  stalled = stall;
  for (let turn = 0; turn < 6; turn++) vi.advanceTimersToNextTimer();
  expect([tick.mock.calls.length, told.length, told[0]]).toEqual([run, due, stall]);
  expect(told.at(-1)).toBeLessThan(110);
});

test("a host that cannot keep up still turns to its other work", async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  const metronome = new Metronome(20, "chess");
  let [ticks, ticksWhenHeard] = [0, Number.POSITIVE_INFINITY];
  await new Promise((done) => {
    const stops = [1, 2].map(() =>
      metronome.start(() => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
        if (++ticks === 3)
          setImmediate(() => {
            ticksWhenHeard = ticks;
          });
        if (ticks === 12) done(stops.map((stop) => stop()));
      }),
    );
  });
  expect(ticksWhenHeard).toBeLessThan(8);
});
