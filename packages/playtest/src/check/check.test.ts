// biome-ignore-all lint/suspicious/noAssignInExpressions: a fault is planted in a line
import { createRun, encodeReplay, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { assertSound, check, installTraps } from "../index.js";
import { leavingOut, vault } from "./testing/vault.js";

const budget = 30_000;
const press = (action, seat = 0) => [{ action, seat }];
const only = (game, options) => {
  const { findings } = check(game, { budget, ...options });
  expect(findings.map(({ message }) => message)).toHaveLength(1);
  return findings[0];
};
const jamming = vault({
  step(state, action) {
    if (action === "fire" && state.player.x === -2) throw new RangeError("the gun jams");
  },
});

describe("a finding", () => {
  test("has the few inputs that matter, and the line that throws", () => {
    expect(only(jamming)).toMatchObject({
      severity: "error",
      message: "step throws at tick 3: the gun jams",
      tick: 3,
      commands: [
        [1, 2, press("left")],
        [3, 1, press("fire")],
      ],
      source: expect.stringMatching(/check\.test\.ts:16:\d+$/),
    });
  });

  test("keeps the waiting that it needs, and no input that it does not", () => {
    const { tick, commands } = only(vault({ step: (state) => (state.late = 0 / (state.time - 90)) }));
    expect({ tick, commands }).toEqual({ tick: 90, commands: [] });
  });

  test("keeps to what moves offers", () => {
    const game = {
      init: () => ({ stage: 0 }),
      step(state, [{ go }]) {
        if (go === 3) throw new Error("the last stage");
        state.stage = go;
      },
      moves: ({ stage }) => [[{ go: 0 }], [{ go: stage + 1 }]],
    };
    expect(only(game).commands.map(([, , [{ go }]]) => go)).toEqual([1, 2, 3]);
  });

  test("of a throw has a replay that fails at that tick", () => {
    const { replay } = parseReplay(encodeReplay(only(jamming).replay()), { ...jamming, rulesVersion: 1 });
    expect(verifyReplay(jamming, replay)).toEqual({
      ok: false,
      tick: 3,
      message: "the rules fail at tick 3: the gun jams",
    });
    const stillborn = vault({ init: () => JSON.parse("{") });
    expect(verifyReplay(stillborn, only(stillborn).replay())).toMatchObject({ ok: false, tick: 0 });
  });

  test("of NaN has a replay that ends in it", () => {
    const game = vault({ step: (state) => (state.root = Math.sqrt(state.player.x + 2)) });
    expect(verifyReplay(game, only(game).replay()).state).toMatchObject({ time: 3, root: Number.NaN });
  });

  test("has no replay where the state cannot be hashed", () => {
    expect(only(vault({ init: () => ({ run() {} }) })).replay()).toBeUndefined();
  });

  test("of a save says when it was loaded and what went otherwise", () => {
    const game = vault({
      init: () => ({ fuse: 0, bangs: 0 }),
      step(state, action) {
        if (state.fuse === 1) state.bangs++;
        state.fuse = action === "take" ? 1 : 0;
      },
      ...leavingOut(["fuse"], () => ({ fuse: 0 })),
    });
    expect(only(game).message).toBe(
      "save leaves out state.fuse, or load does not restore it: after a save and a load at tick 1, at tick 2 state.bangs is 0, not 1",
    );
  });

  test("shows a user's text as text", () => {
    const game = vault({
      step() {
        throw "\u001b[2J";
      },
    });
    expect(only(game).message).toBe("step throws at tick 1: \\u001b[2J");
  });
});

test("a step that returns a new state is refused, as a run refuses it", () => {
  const game = { init: () => ({ x: 0 }), step: ({ x }) => ({ x: x + 1 }), moves: () => [[]] };
  expect(() => createRun(game).step()).toThrow("in place");
  expect(only(game).message).toContain("in place");
});

test("every seat is played, and a seat with no moves waits", () => {
  const game = {
    seats: 3,
    init: () => ({ turn: 0, said: [] }),
    step(state, [{ word, seat }]) {
      state.said = [...state.said.slice(0, seat), word];
      state.turn = (seat + 1) % 3;
      if (state.said.join("") === "cab") throw new Error("a cab");
    },
    moves: ({ turn }, seat) => (seat === turn ? [..."abc"].map((word) => [{ word }]) : []),
  };
  expect(only(game).commands.map(([, , [{ seat, word }]]) => seat + word)).toEqual(["0c", "1a", "2b"]);
});

test("bots reach what moves does not offer, see only their view, and stand in for moves", () => {
  const game = {
    init: (_, seed) => ({ code: `code ${seed}` }),
    step(state, commands) {
      if (commands.some(({ code }) => code === state.code)) throw new Error("open");
    },
    viewFor: ({ code }) => ({ note: code }),
  };
  const bots = () => [{ seat: 0, sample: ({ note }, tick) => [{ code: tick === 40 ? note : "" }] }];
  expect(only(game, { bots, seed: "s" })).toMatchObject({ seed: "s", commands: [[1, 1, [{ code: "code s" }]]] });
});

describe("a second copy of the module", () => {
  const withSecond = (load) => check(load(), { budget, secondCopy: load() }).findings.map(({ member }) => member);

  test("shows what was drawn as it loaded", () => {
    expect(withSecond((salt = Math.random()) => vault({ init: () => ({ salt }) }))).toEqual(["state.salt"]);
  });

  test("shows a cache whose key leaves something out, and passes one that is right", () => {
    const caching =
      (keyOf) =>
      (cache = {}) =>
        vault({ step: (state) => (state.far = cache[keyOf(state)] ??= state.player.x + state.time) });
    expect(withSecond(caching(({ player }) => player.x))).toEqual(["state.far"]);
    expect(withSecond(caching(({ player, time }) => [player.x, time]))).toEqual([]);
  });
});

test("a large state is copied less often, and its faults are still placed to the tick", () => {
  let saves = 0;
  const large = (step) =>
    vault({
      init: () => ({ cells: Array(20_000).fill(0) }),
      step,
      save: (state) => ++saves && state,
      load: (saved) => saved,
    });
  const { spent } = check(large(), { budget: 200_000 });
  expect(saves).toBeLessThan(spent / 20);
  const rotting = large((state) => state.time === 77 && (state.cells[9] = Number.NaN));
  expect(only(rotting, { budget: 200_000 })).toMatchObject({ member: "state.cells[9]", tick: 77 });
});

test("it keeps near its budget, tells its progress, and does the same each time", () => {
  const run = () => {
    const progress = [];
    const { ok, spent } = check(vault(), { budget: 100_000, onProgress: ({ spent }) => progress.push(spent) });
    return { ok, spent, progress };
  };
  const first = run();
  expect(first.ok).toBe(true);
  expect(first.spent / 100_000).toBeCloseTo(1.1, 0);
  expect(first.progress).toEqual(first.progress.toSorted((a, b) => a - b));
  expect(first.progress.at(-1)).toBe(100_000);
  expect(run()).toEqual(first);
});

test("the caller's setup is left as it is, and wrong options are refused", () => {
  const setup = { coins: [1] };
  const game = { init: (level) => level, step: (state) => void state.coins.pop(), moves: () => [[]] };
  expect(check(game, { setup, budget: 2000 }).findings).toEqual([]);
  expect(setup).toEqual({ coins: [1] });
  expect(() => check(game, { budget: Number.NaN })).toThrow("a budget is a number of ticks");
  expect(() => check(game, { seed: {} })).toThrow("a seed is text or a finite number");
});

test("assertSound throws a report to read, and lets a warning pass", () => {
  assertSound(vault({ step: (_state, _action, emit) => emit(Math.random()) }), { budget });
  expect(() => assertSound(jamming, { budget })).toThrow(
    /^vault is not sound: 1 finding\n\nerror exception: step throws at tick 3: the gun jams\n {2}in .*\n {2}seed \d+, with these inputs:\n {4}ticks 1 to 2: \{.*"left".*\n {4}tick 3: \{.*"fire".*\}$/,
  );
});

describe("traps", () => {
  const globals = () => [Math.random, Math.sin, Date, Date.now, performance.now, crypto.randomUUID];

  test("are taken away again, even when a bot throws", () => {
    const before = globals();
    check(jamming, { budget });
    const bots = () => [{ seat: 0, sample: () => JSON.parse("{") }];
    expect(() => check(vault(), { budget, bots })).toThrow(SyntaxError);
    expect(globals()).toEqual(before);
  });

  test("do not see a bot's calls", () => {
    const bots = () => [{ seat: 0, sample: (_, tick) => [{ action: Math.sin(tick) > 0 ? "left" : "right" }] }];
    expect(check(vault(), { budget, bots }).findings).toEqual([]);
  });

  test("that are installed first see what a module keeps, and change nothing else", () => {
    const sine = Math.sin(1);
    installTraps();
    const { sin } = Math;
    expect(only(vault({ step: (state) => (state.y = sin(state.time)) }))).toMatchObject({
      message:
        "step calls Math.sin at tick 1, which engines may round differently, and state.y depends on it at tick 1",
      source: expect.stringContaining("check.test.ts"),
    });
    class Day extends Date {}
    expect([sin(1), new Day(5).getTime(), new Day() instanceof Day, new Date() instanceof Date]).toEqual([
      sine,
      5,
      true,
      true,
    ]);
    expect(Math.random()).not.toBe(Math.random());
  });
});
