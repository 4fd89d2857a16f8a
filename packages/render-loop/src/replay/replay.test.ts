import { describe, expect, test } from "vitest";
import { createRun, defineGame, encodeReplay, hashState, parseReplay, verifyReplay } from "../index.js";
import { drifter, RIGHT, recordDrifter } from "../testing/drifter.js";

const replay = recordDrifter().replay();
const read = (changes, game = drifter) => parseReplay(JSON.stringify({ ...replay, ...changes }), game);

describe("a hash", () => {
  test("is a contract: stored replays depend on it", () => {
    expect(hashState({ a: [1, 2.5, "é", true, null], b: new Uint8Array([3]) })).toMatchInlineSnapshot(
      `"4b2d027e2d8a93ed"`,
    );
  });

  test("ignores the order of keys, absent members and the sign of zero", () => {
    expect(hashState({ a: 0, b: 1 })).toBe(hashState({ b: 1, c: undefined, a: -0 }));
  });

  test("tells near values apart", () => {
    const values = [
      1,
      "1",
      [1],
      [[1]],
      [1, []],
      [[], 1],
      { 1: 1 },
      1 + 2 ** -52,
      true,
      false,
      null,
      0,
      Number.NaN,
      new Map([[1, 2]]),
    ];
    expect(new Set(values.map(hashState)).size).toBe(values.length);
  });

  test("refuses what is not data", () => {
    expect(() => hashState({ act() {} })).toThrow("state.act holds a function");
    expect(() => hashState({ a: { b: new (class Ship {})() } })).toThrow("state.a.b holds an instance of Ship");
    const cycle = {};
    expect(() => hashState(Object.assign(cycle, { cycle }))).toThrow("holds a cycle");
  });
});

describe("a replay", () => {
  test("stores a held key as one run", () => {
    expect(replay.commands).toEqual([
      [41, 10, [RIGHT]],
      [100, 1, [{ seat: 1, action: "wave" }]],
    ]);
  });

  test.each([0, 1, 30, 200])("of %i ticks verifies after a trip through its file", (ticks) => {
    const run = recordDrifter(ticks);
    const file = Buffer.from(`\ufeff${encodeReplay(run.replay()).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(verifyReplay(drifter, parseReplay(file, drifter).replay)).toEqual({ ok: true, state: run.state });
  });

  test("verifies for a game with no setup, and for one that changes its setup", () => {
    const greedy = defineGame({ init: (setup = { n: 0 }) => setup, step: (state) => state.n++ });
    for (const setup of [undefined, { n: 5 }]) {
      const run = createRun(greedy, { setup, record: true });
      run.step();
      const stored = parseReplay(encodeReplay(run.replay()), greedy).replay;
      expect([verifyReplay(greedy, stored).ok, verifyReplay(greedy, stored).ok]).toEqual([true, true]);
    }
  });

  test("with one input changed fails at a named tick, even if the input did nothing", () => {
    expect(verifyReplay(drifter, { ...replay, commands: [[41, 9, [RIGHT]], replay.commands[1]] })).toEqual({
      ok: false,
      tick: 60,
      message: "the game differs from the recording at tick 60: they still agreed at tick 30",
    });
    expect(verifyReplay(drifter, { ...replay, commands: [replay.commands[0]] }).tick).toBe(120);
  });

  test("with another seed fails at once", () => {
    expect(verifyReplay(drifter, { ...replay, seed: 8 })).toMatchObject({ ok: false, tick: 0 });
  });

  test("is run under the rules version that it was recorded with", () => {
    const versioned = (rulesVersion) =>
      defineGame({
        rulesVersion,
        init: (_, __, version) => ({ version, n: 0 }),
        step: (state) => (state.n += state.version === 1 ? 1 : 10),
      });
    const run = createRun(versioned(1), { record: true });
    run.step();
    expect(verifyReplay(versioned(2), run.replay())).toEqual({ ok: true, state: { version: 1, n: 1 } });
  });
});

test.each([
  [() => createRun(drifter, { setup: { map: new Uint8Array(3) }, record: true }), "must be JSON"],
  [() => createRun(defineGame({ init: () => ({ x: 0 }), step: ({ x }) => ({ x: x + 1 }) })).step(), "in place"],
  [() => defineGame({ init() {}, update() {} }), "init and step"],
  [() => createRun(drifter, { from: { ...replay, game: "chess" } }), 'a replay of "chess"'],
  [() => verifyReplay(drifter, encodeReplay(replay)), "parseReplay first"],
])("a newcomer's mistake is named (%#)", (mistake, message) => {
  expect(mistake).toThrow(message);
});

describe("a bad file gets a clear message", () => {
  test.each([
    [{ version: 3, ticks: "unknown" }, "replay-too-new", "its format is 3, and this one reads up to 2"],
    [{ rulesVersion: 5 }, "replay-too-new", "its rules version is 5"],
    [{ game: "chess" }, "replay-other-game", '"chess", not of "drifter"'],
    [{ format: "other" }, "not-a-replay", "not a Gridcade replay"],
    [{ hashes: [] }, "replay-damaged", "8 hashes for 200 ticks"],
    [{ commands: [[201, 1, [RIGHT]]] }, "replay-damaged", "commands[0]"],
    [
      {
        commands: [
          [5, 2, [RIGHT]],
          [6, 1, [RIGHT]],
        ],
      },
      "replay-damaged",
      "commands[1]",
    ],
    [{ commands: [[5, 1, [null]]] }, "replay-damaged", "commands[0]"],
    [{ ticks: 10_368_001 }, "replay-too-large", "limit of 10368000 ticks"],
  ])("%j", (changes, code, text) => {
    expect(read(changes)).toMatchObject({
      diagnostics: [{ severity: "error", code, message: expect.stringContaining(text) }],
    });
  });

  test("a file cut short anywhere", () => {
    const text = encodeReplay(replay).trimEnd();
    for (let length = 30; length < text.length; length++) {
      expect(parseReplay(text.slice(0, length)).diagnostics[0].code).toBe("replay-damaged");
    }
  });

  test("a setup or a command that the game's schema refuses", () => {
    const refusing = { "~standard": { validate: () => ({ issues: [{ message: "too big", path: ["x"] }] }) } };
    const message = (schemas) => read({}, { ...drifter, schemas }).diagnostics[0].message;
    expect(message({ setup: refusing })).toBe("the replay is damaged: setup.x: too big");
    expect(message({ command: refusing })).toBe("the replay is damaged: at tick 41, command.x: too big");
  });
});
