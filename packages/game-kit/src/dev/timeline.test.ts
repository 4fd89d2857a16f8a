import { createRun, encodeReplay, parseReplay, verifyReplay } from "@gridcade/render-loop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editionOf } from "./edition.js";
import { Timeline } from "./timeline.js";

/** A walker whose road is its world. */
const walker = (pace, more = {}) => ({
  name: "walker",
  init: (road) => ({ road, x: 0, steps: [], ...more }),
  step(state, commands) {
    for (const { by } of commands) {
      state.x = Math.min(state.road, state.x + by * pace);
      if (by === 13) throw new Error("unlucky");
      state.steps.push(by);
    }
  },
  save: ({ road, ...rest }) => rest,
  load: (saved, { road }) => ({ ...saved, road }),
});
const edition = (pace, road = 1e6, more = {}) => editionOf(walker(pace, more), road, 1);

function start(limits = undefined) {
  const first = edition(1);
  return new Timeline(
    { run: createRun(first.game, { setup: first.setup, seed: 1, record: true }), edition: first },
    limits,
  );
}

function walk(timeline, ticks) {
  for (let tick = 0; tick < ticks; tick++) timeline.step([{ by: 1 }]);
  return timeline;
}

function verdictOf(timeline) {
  const { game } = timeline.edition;
  return verifyReplay(game, parseReplay(encodeReplay(timeline.run().replay()), game).replay);
}

test("whatever is played, edited and scrubbed, each tick is as it was and the replay verifies", () => {
  const act = fc.oneof(
    fc.record({ play: fc.array(fc.integer({ min: 0, max: 3 }), { maxLength: 40, size: "max" }) }),
    fc.record({ seek: fc.nat(200) }),
    fc.record({ pace: fc.integer({ min: 1, max: 3 }) }),
  );
  const property = fc.property(fc.array(act, { maxLength: 20, size: "max" }), (acts) => {
    const timeline = start({ reach: 90, spacing: 4, keyframes: 6 });
    let [places, tick, pace] = [[0], 0, 1];
    for (const each of acts) {
      for (const by of each.play ?? []) {
        timeline.step(by ? [{ by }] : []);
        places = [...places.slice(0, tick + 1), places[tick++] + by * pace];
      }
      if (each.pace) {
        pace = each.pace;
        timeline.edit(edition(pace));
      }
      if ("seek" in each) {
        timeline.seek(each.seek);
        tick = Math.max(timeline.history.first, Math.min(each.seek, places.length - 1));
      }
      expect([timeline.tick, timeline.state.x, timeline.history.last]).toEqual([tick, places[tick], places.length - 1]);
      expect(verdictOf(timeline)).toEqual({ ok: true, state: timeline.state });
    }
  });
  fc.assert(property, { seed: 17, numRuns: 100 });
});

test("an edited level is the new world, and the rest stays", () => {
  const timeline = walk(start(), 10);
  timeline.edit(edition(1, 12));
  expect(timeline.state).toMatchObject({ road: 12, x: 10 });
  expect(walk(timeline, 5).state.x).toBe(12);
  expect(timeline.run().replay()).toMatchObject({ version: 2, setup: 12, start: { tick: 10 }, ticks: 5 });
  expect(timeline.history.edits).toEqual([10]);
  timeline.seek(3);
  expect(timeline.state).toMatchObject({ road: 12, x: 3 });
});

test("an edit that changes nothing in the past keeps the replay from tick 0, as does one that is taken back", () => {
  const timeline = walk(start(), 70);
  const before = encodeReplay(timeline.run().replay());
  timeline.edit(edition(2));
  expect(timeline.run().replay().start.tick).toBe(70);
  timeline.edit(edition(1));
  expect(encodeReplay(timeline.run().replay())).toBe(before);
});

test("a member that init gains is added, even to a game that starts from a stored state", () => {
  const timeline = walk(start(), 5);
  timeline.edit(edition(2));
  walk(timeline, 5).edit(edition(2, 1e6, { fuel: 9 }));
  expect(walk(timeline, 1).state).toMatchObject({ x: 17, fuel: 9 });
});

test.each([
  ["in the course of play", () => {}],
  ["straight after an edit", (timeline) => timeline.edit(edition(2))],
])("a tick that throws %s leaves no mark", (_, edit) => {
  const timeline = walk(start(), 70);
  edit(timeline);
  const before = structuredClone(timeline.state);
  expect(() => timeline.step([{ by: 13 }])).toThrow("unlucky");
  expect([timeline.tick, timeline.state]).toEqual([70, before]);
  expect(verdictOf(walk(timeline, 40)).ok).toBe(true);
});

test("an edit whose load throws changes nothing", () => {
  const timeline = walk(start(), 5);
  const load = () => {
    throw new Error("no such state");
  };
  expect(() => timeline.edit(editionOf({ ...walker(2), load }, 9, 1))).toThrow("no such state");
  expect(walk(timeline, 1).state).toMatchObject({ road: 1e6, x: 6 });
});

test("the history keeps a bounded number of forks and of ticks, and all within its reach", () => {
  const timeline = start({ reach: 2000, spacing: 10, keyframes: 16 });
  for (let tick = 0; tick < 6000; tick++) timeline.step([]);
  const { keyframes, first, last } = timeline.history;
  expect(keyframes.length).toBeLessThanOrEqual(16);
  expect(last - first).toBeGreaterThanOrEqual(2000);
  expect(last - first).toBeLessThan(2600);
});
