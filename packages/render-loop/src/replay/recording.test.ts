import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createLoop,
  createReplayLoop,
  createRun,
  defineGame,
  encodeReplay,
  parseReplay,
  verifyReplay,
} from "../index.js";
import { drifter, recordDrifter, script } from "../testing/drifter.js";

/** Its state shows all that it is given, down to the sign of a zero and a member that is undefined. */
const show = (value) =>
  value instanceof Object
    ? Object.entries(value).map(([key, member]) => [key, show(member)])
    : `${typeof value} ${Object.is(value, -0) ? "-0" : value}`;
const witness = defineGame({
  init: (setup, seed) => ({ seen: [show(setup), show(seed)] }),
  step: (state, commands) => void state.seen.push(...commands.map(show)),
});
const schemaOf = (accepts) => ({
  "~standard": { validate: (value) => (accepts(value) ? { value } : { issues: [{ message: "not that" }] }) },
});

function expectSameFromFile(game, run) {
  const { replay, diagnostics } = parseReplay(encodeReplay(run.replay()), game);
  expect(diagnostics).toEqual([]);
  expect(verifyReplay(game, replay)).toEqual({ ok: true, state: run.state });
}

const cycle = {};
cycle.again = cycle;
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

describe.each([
  [Number.POSITIVE_INFINITY, ".at is Infinity"],
  [[1, Number.NaN], ".at.1 is NaN"],
  [new Date(0), ".at is an instance of Date"],
  [new Map(), ".at is an instance of Map"],
  [new Uint8Array(2), ".at is an instance of Uint8Array"],
  [1n, ".at is a bigint"],
  [{ toJSON() {} }, ".at.toJSON is a function"],
  [cycle, ".at.again.again.again.again.again holds a cycle"],
])("what JSON would garble (%#)", (at, message) => {
  test("is refused in a command when it is sent, and the game goes on", () => {
    const loop = createLoop({ game: witness, record: true });
    loop.send({ at: 1 });
    expect(() => loop.send({ at })).toThrow(`command${message}`);
    loop.step();
    expect(loop.state.seen).toHaveLength(3);
    expectSameFromFile(witness, loop);
  });

  test("is refused in a step before the rules run", () => {
    const run = createRun(witness, { record: true });
    expect(() => run.step([{ at: 1 }, { at }])).toThrow(`command${message}`);
    expect([run.tick, run.state.seen.length]).toEqual([0, 2]);
  });

  test("is refused in a setup", () => {
    expect(() => createRun(witness, { setup: { at }, record: true })).toThrow(`setup${message}`);
  });
});

test("whatever is taken as a setup, a seed or a command plays the same from its file", () => {
  const value = fc.oneof(
    fc.anything({ withBigInt: true, withDate: true, withMap: true, withSparseArray: true, withNullPrototype: true }),
    fc.constantFrom(-0, [-0, undefined], { gone: undefined }, null, JSON.parse('{"__proto__":{"a":-0}}')),
  );
  let taken = 0;
  const property = fc.property(value, fc.constantFrom(1, -0, "moss", 0.5), value, (setup, seed, at) => {
    let run = createRun(witness, { record: true });
    try {
      run = createRun(witness, { setup, seed, record: true });
      run.step([{ at }]);
      taken++;
    } catch (error) {
      expect(error.message).toContain("must be JSON");
    }
    expectSameFromFile(witness, run);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(taken).toBeGreaterThan(100);
});

test.each([
  [{ seed: Number.NaN }, witness, "seed must be text or a finite number; got NaN"],
  [{ seed: 1n }, witness, "seed must be text or a finite number"],
  [{}, { ...witness, rulesVersion: 1.5 }, "a whole rulesVersion"],
  [{ setup: 2 }, { ...witness, schemas: { setup: schemaOf((setup) => setup === 1) } }, "setup: not that"],
])("a start that its file could not give back is refused (%#)", (options, game, message) => {
  expect(() => createRun(game, { ...options, record: true })).toThrow(message);
});

test("a game whose schema asks for no setup reads its own replays", () => {
  const game = { ...witness, schemas: { setup: schemaOf((setup) => setup === undefined) } };
  expectSameFromFile(game, createRun(game, { record: true }));
});

test("a command that reading would refuse is refused when it is sent", () => {
  const game = { ...witness, schemas: { command: schemaOf(({ at }) => at !== "far") } };
  const loop = createLoop({ game, record: true });
  expect(() => loop.send({ at: "far" })).toThrow("command: not that");
  expect(() => loop.send({}, -1)).toThrow("command.seat is -1");
  expect(() => loop.send({ at: nested(96) })).toThrow("nested too deep");
  loop.send({ at: nested(95) });
  loop.step();
  expectSameFromFile(game, loop);
});

test("past 1,000 commands a step is refused, and a loop keeps the rest for its next tick", () => {
  const run = createRun(witness, { record: true });
  expect(() => run.step(Array(1001).fill({}))).toThrow("1000 commands a tick at most");
  const loop = createLoop({ game: witness, record: true, input: { sample: () => [{ seat: 1 }] } });
  for (let at = 0; at < 1200; at++) loop.send({ at });
  loop.step();
  loop.step();
  expect(loop.replay().commands.map(([, , commands]) => commands.length)).toEqual([1000, 202]);
  expectSameFromFile(witness, loop);
});

test("a setup or a command that its sender or the rules change afterwards plays the same, and rewinds", () => {
  const walker = defineGame({
    init: (setup) => ({ setup, route: [], walked: 0 }),
    step(state, [command]) {
      state.route = command?.route ?? state.route;
      state.walked += state.setup.stride * (state.route.shift() ?? 0);
    },
  });
  const [setup, route] = [{ stride: 1 }, [1, 2, 3]];
  const loop = createLoop({ game: walker, setup, record: true });
  loop.send({ route });
  [setup.stride, route[0]] = [5, 100];
  for (let tick = 0; tick < 3; tick++) loop.step();
  expect(loop.state.walked).toBe(6);
  expectSameFromFile(walker, loop);
  const player = createReplayLoop({ game: walker, replay: loop.replay() });
  for (const tick of [3, 0, 3]) player.seek(tick);
  expect([player.state.walked, player.mismatch]).toEqual([6, undefined]);
});

describe("a replay's setup", () => {
  const replay = createRun(drifter, { setup: { x: 3, unused: 1 }, record: true }).replay();
  const edited = { ...replay, setup: { x: 3, unused: 2 } };

  test("is refused once edited, even where the state does not show it", () => {
    const message = "the game differs from the recording at tick 0: its setup was changed";
    expect(verifyReplay(drifter, edited)).toEqual({ ok: false, tick: 0, message });
    expect(() => createRun(drifter, { from: edited })).toThrow(message);
    expect(createReplayLoop({ game: drifter, replay: edited }).mismatch).toBe(0);
  });

  test("may have its keys in any order, or no hash", () => {
    expect(verifyReplay(drifter, { ...replay, setup: { unused: 1, x: 3 } }).ok).toBe(true);
    expect(verifyReplay(drifter, { ...edited, setupHash: undefined }).ok).toBe(true);
    expect(parseReplay(JSON.stringify({ ...replay, setupHash: 7 })).diagnostics[0].message).toContain('"setupHash"');
  });
});

describe("going on from a replay", () => {
  test.each([0, 30, 45, 50, 101])("of %i ticks records what an unbroken game does", (ticks) => {
    const run = createRun(drifter, { from: { ...recordDrifter(ticks).replay(), stamp: "a tool's" }, record: true });
    while (run.tick < 200) run.step(script(run.tick + 1));
    expect(run.replay()).toEqual(recordDrifter(200).replay());
  });

  test("is refused at the first hash that differs once the rules have changed", () => {
    const from = recordDrifter().replay();
    const game = {
      ...drifter,
      step(state, commands, emit) {
        drifter.step(state, commands, emit);
        if (state.ticks === 70) state.x++;
      },
    };
    const refusal = expect.objectContaining({ tick: 90, message: expect.stringContaining("at tick 90") });
    expect(() => createRun(game, { from })).toThrow(refusal);
    expect(() => createLoop({ game, from, record: true })).toThrow(refusal);
    expect(() => createRun(drifter, { from: { ...from, rulesVersion: 2 } })).toThrow("rules of version 2");
  });
});
