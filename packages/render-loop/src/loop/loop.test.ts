import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createLoop, createManualClock, defineGame, hashState } from "../index.js";
import { drifter, RIGHT, recordDrifter, script } from "../testing/drifter.js";

afterEach(() => vi.unstubAllGlobals());

function started(options = {}) {
  const clock = createManualClock();
  const drawn = [];
  const view = { draw: (state, fraction, time) => drawn.push({ ticks: state.ticks, fraction, time }) };
  const loop = createLoop({ game: drifter, view, clock, seed: 7, ...options }).start();
  return { clock, loop, drawn };
}

const scripted = { setup: { x: 3 }, input: { sample: (_, tick) => script(tick + 1) } };

test.each([30, 60, 144])("ten seconds are 600 ticks, with one outcome, at %i frames a second", (rate) => {
  const { clock, loop } = started(scripted);
  for (let frame = 0; frame < 10 * rate; frame++) clock.advance(1000 / rate);
  expect(loop.tick).toBe(600);
  expect(hashState(loop.state)).toBe(hashState(recordDrifter(600).state));
});

test("however uneven the frames, ticks follow the time and the fraction stays below 1", () => {
  const property = fc.property(fc.array(fc.integer({ min: 0, max: 250 })), (frames) => {
    const { clock, loop, drawn } = started();
    for (const frame of frames) clock.advance(frame);
    expect(loop.tick).toBe(Math.floor((frames.reduce((sum, frame) => sum + frame, 0) * 60) / 1000));
    expect(drawn.every(({ fraction }) => fraction >= 0 && fraction < 1)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("the view is drawn between ticks", () => {
  const { clock, drawn } = started();
  clock.advance(25);
  expect(drawn.at(-1)).toEqual({ ticks: 1, fraction: expect.closeTo(0.5), time: expect.closeTo(0.025) });
});

test("a long stall is not caught up", () => {
  const { clock, loop } = started();
  clock.advance(60_000);
  expect(loop.tick).toBe(15);
});

test("a pause stops ticks but not frames, and allows single steps", () => {
  const { clock, loop, drawn } = started();
  loop.pause();
  clock.advance(200);
  loop.step();
  clock.advance(200);
  expect([loop.tick, drawn.length]).toEqual([1, 3]);
  loop.resume();
  clock.advance(100);
  expect(loop.tick).toBe(7);
});

test("speed multiplies the ticks", () => {
  const { clock, loop } = started();
  loop.speed = 4;
  clock.advance(100);
  expect(loop.tick).toBe(24);
  expect(() => (loop.speed = 0)).toThrow(RangeError);
});

test.each(["stop", "pause"])("no tick follows a %s from inside a frame", (control) => {
  const { clock, loop, drawn } = started({ onEvent: () => loop[control]() });
  loop.send({ action: "wave" });
  clock.advance(200);
  clock.advance(200);
  expect(loop.tick).toBe(1);
  expect(drawn.at(-1).fraction).toBeLessThan(1);
});

test("a stopped loop takes no single step", () => {
  const { loop } = started();
  loop.stop();
  loop.step();
  expect(loop.tick).toBe(0);
});

test("a command is given once, on the next tick, with its seat", () => {
  const seen = [];
  const { clock, loop } = started({
    game: defineGame({ init: () => ({}), step: (_, commands) => seen.push(commands) }),
  });
  loop.send({ action: "right" });
  loop.send({ action: "wave" }, 1);
  clock.advance(34);
  expect(seen).toEqual([[RIGHT, { seat: 1, action: "wave" }], []]);
});

test("no time passes while the tab is hidden", () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const show = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
  vi.stubGlobal("document", page);
  const onHide = vi.fn();
  const { clock, loop } = started({ onHide });
  show(true);
  clock.advance(100);
  clock.advance(100);
  show(false);
  clock.advance(5000);
  expect([loop.tick, onHide.mock.calls.length]).toEqual([0, 1]);
  clock.advance(50);
  expect(loop.tick).toBe(3);
});

test("an error in the rules is thrown once, and stops the loop", () => {
  const step = () => {
    throw new Error("broken rule");
  };
  const { clock } = started({ game: defineGame({ init: () => ({}), step }) });
  expect(() => clock.advance(50)).toThrow("broken rule");
  expect(() => clock.advance(50)).not.toThrow();
});

test("a loop goes on from a replay as the unbroken game would have", () => {
  const { clock, loop } = started({ ...scripted, from: recordDrifter(45).replay(), record: true });
  while (loop.tick < 200) clock.advance(1000 / 60);
  expect(loop.replay()).toEqual(recordDrifter(200).replay());
});
