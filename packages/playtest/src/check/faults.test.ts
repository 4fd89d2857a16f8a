// biome-ignore-all lint/suspicious/noAssignInExpressions: a fault is planted in a line
// biome-ignore-all lint/style/useExponentiationOperator: the operator cannot be trapped
import { describe, expect, test } from "vitest";
import { check } from "./check.js";
import { leavingOut, vault } from "./testing/vault.js";

const found = (game, budget = 40_000) =>
  check(game, { budget }).findings.map(
    ({ severity, code, member }) => `${severity === "warning" ? "warning " : ""}${code} ${member}`,
  );
/** For a fault behind the key and the door. */
const DEEP = 200_000;
const fail = (message = "planted") => {
  throw new Error(message);
};
const on = (wanted, change) => (state, action, emit) => action === wanted && change(state, emit);

/** Each case makes the hooks for a vault, in a function so that its "module variables" are its own. It may add a budget. */
function cases(table) {
  test.each(table.map(([name, expected, hooks, budget]) => [name, expected, hooks, budget]))(
    "%s",
    (_name, expected, hooks, budget) => expect(found(vault(hooks()), budget).sort()).toEqual([expected].flat()),
  );
}

describe("exceptions", () =>
  cases([
    ["in init", "exception init", () => ({ init: () => fail() })],
    ["in init, for one seed", "exception init", () => ({ init: (seed) => (seed === 3 ? fail() : {}) })],
    ["in step", "exception step", () => ({ step: on("fire", (s) => s.player.x === 3 && s.gun.heat++) })],
    ["at the win", "exception step", () => ({ step: (s) => s.player.x === 12 && fail() }), DEEP],
    ["late", "exception step", () => ({ step: (s) => s.time === 200 && fail() })],
    ["with words that vary", "exception step", () => ({ step: (s, action) => s.time > 5 && fail(`no ${action}`) })],
    ["of a TypeError", "exception step", () => ({ step: on("take", (s) => s.shots[9].x) })],
    ["in moves", "exception moves", () => ({ moves: (s) => (s.time > 3 ? fail() : [[]]) })],
    ["in outcome", "exception outcome", () => ({ outcome: (s) => (s.player.x === 2 ? fail() : undefined) })],
    ["in progress", "exception progress", () => ({ progress: (s) => s.shots[0].x })],
    ["in viewFor", "exception viewFor", () => ({ viewFor: (s) => s.shots[0].x })],
    ["in save", "exception save", () => ({ save: (s) => (s.player.x < -1 ? fail() : s), load: (s) => s })],
    ["in load", "exception load", () => ({ load: (s) => (s.player.x === 2 ? fail() : s) })],
    ["a save with no load", "exception load", () => ({ save: (s) => s })],
  ]));

describe("numbers", () =>
  cases([
    ["NaN at the start", "nan state.gold", () => ({ init: () => ({ gold: Number(undefined) }) })],
    ["NaN in a list", "nan state.shots[0].aim", () => ({ step: (s) => s.shots.map((o) => (o.aim = 0 / s.player.vx)) })],
    [
      "NaN in a typed array",
      "nan state.heat[1]",
      () => ({ init: () => ({ heat: new Float32Array(2) }), step: (s) => (s.heat[1] = Math.sqrt(s.player.x)) }),
    ],
    [
      "NaN in a map",
      'nan state.bag["key"]',
      () => ({ init: () => ({ bag: new Map() }), step: on("take", (s) => s.bag.set("key", s.bag.get("key") + 1)) }),
    ],
    [
      "NaN that spreads, breaks the invariant and then throws",
      "nan state.speed",
      () => ({
        init: () => ({ speed: 1, far: 0 }),
        step(s, action) {
          [[0]][Math.floor(s.far * 0)][0]++;
          s.far += s.speed;
          if (action === "take") s.speed = s.player.vx / s.player.vx;
        },
        invariant: (s) => s.speed >= 0 || fail(),
      }),
    ],
    [
      "a division by 0",
      "warning infinity state.pace",
      () => ({ init: () => ({ pace: 0 }), step: (s) => (s.pace = 1 / s.player.vx) }),
    ],
  ]));

describe("invariants", () =>
  cases([
    ["broken", "broken-invariant invariant", () => ({ invariant: (s) => s.player.x < 3 || fail(`at ${s.player.x}`) })],
    [
      "two rules behind one function",
      ["broken-invariant invariant", "broken-invariant invariant"],
      () => ({
        invariant(s) {
          if (s.player.x < -4) fail("too far left");
          if (s.player.x > 4) fail("too far right");
        },
      }),
    ],
    [
      "and the throw that follows from it",
      "broken-invariant invariant",
      () => ({
        init: () => ({ ammo: 2 }),
        step: (s, action) => (s.ammo -= "·".repeat(s.ammo) && action === "fire" ? 3 : 0),
        invariant: (s) => s.ammo >= 0 || fail(),
      }),
    ],
  ]));

describe("variables outside the state", () =>
  cases([
    [
      "a counter of ids",
      "not-deterministic state.shots[0].id",
      (next = 0) => ({ step: (s) => s.shots.map((shot) => (shot.id ??= next++)) }),
    ],
    [
      "a counter that goes round",
      "not-deterministic state.gold",
      (calls = 0) => ({ init: () => ({ gold: 0 }), step: on("take", (s) => ++calls % 7 === 0 && s.gold++) }),
    ],
    [
      "a random stream, which changes everything after it",
      "not-deterministic state.player.x",
      (word = 1) => ({ step: on("fire", (s) => (s.player.x -= (word = (word * 75) % 65537) % 3)) }),
    ],
    [
      "a counter that init resets",
      "not-deterministic state.id",
      (next = 0) => ({ init: () => ({ id: (next = 0) }), step: on("fire", (s) => (s.id = ++next)) }),
    ],
    [
      "an object that init hands out",
      "not-deterministic state.purse.gold",
      (purse = { gold: 0 }) => ({ init: () => ({ purse }), step: on("take", (s) => s.purse.gold++) }),
    ],
    [
      "a memory of what has been seen",
      "not-deterministic state.gold",
      (seen = new Set()) => ({
        init: () => ({ gold: 0 }),
        step: (s) => seen.has(s.player.x) || (seen.add(s.player.x) && s.gold++),
      }),
    ],
    [
      "Math.random that was kept before any trap was set",
      "not-deterministic state.luck",
      ({ random } = Math) => ({ step: on("take", (s) => (s.luck = random())) }),
    ],
  ]));

describe("chance, clocks and rounding", () => {
  const into = (read) => () => ({ step: on("take", (s) => (s.luck = read(s))) });
  cases([
    ["Math.random", "not-deterministic state.luck", into(() => Math.random())],
    ["Math.random, one time in a million", "not-deterministic state.luck", into(() => Math.random() < 1e-6)],
    ["Math.random in init", "not-deterministic state.luck", () => ({ init: () => ({ luck: Math.random() }) })],
    ["Math.random, once", "not-deterministic step", (salt) => into(() => (salt ??= Math.random()))()],
    [
      "Math.random in an event",
      "warning not-deterministic step",
      () => ({ step: (_s, _a, emit) => emit(Math.random()) }),
    ],
    ["Date.now", "not-deterministic state.luck", into(() => Date.now())],
    ["new Date", "not-deterministic state.luck", into(() => new Date().getUTCMonth())],
    ["Date()", "not-deterministic state.luck", into(() => Date())],
    ["a time limit", "not-deterministic state.luck", into(() => -performance.now() + performance.now() > 50)],
    ["crypto.randomUUID", "not-deterministic state.luck", into(() => crypto.randomUUID())],
    ["getRandomValues", "not-deterministic state.luck", into(() => crypto.getRandomValues(new Uint32Array(1))[0])],
    ["Math.sin and Math.cos", "inexact-math state.luck", into((s) => Math.sin(s.time) + Math.cos(s.time))],
    ["Math.pow", "inexact-math state.luck", into((s) => Math.pow(0.9, s.time))],
    [
      "Math.hypot in a comparison",
      "inexact-math state.luck",
      into((s) => (s.luck ?? 0) + (Math.hypot(s.player.x, 1) < 1.5)),
    ],
    ["Math.hypot in a comparison that no play turns", "inexact-math step", into((s) => Math.hypot(s.player.x, 1) < 99)],
    [
      "a table of sines in a world that is not saved",
      "inexact-math state.y",
      () => ({
        init: () => ({ table: [1, 2].map(Math.sin) }),
        step: (s) => (s.y = s.table[0]),
        ...leavingOut(["table"], (_, { table }) => ({ table })),
      }),
    ],
    [
      "Math.hypot in the invariant",
      "warning inexact-math invariant",
      () => ({ invariant: ({ player }) => Math.hypot(player.vx, 1) < 1.415 || fail() }),
    ],
    ["Math.sin in an event", "inexact-math step", () => ({ step: (s, _a, emit) => emit(Math.sin(s.time)) })],
  ]);
});

describe("saves", () => {
  const cooling = {
    init: () => ({ cooldown: 0, volleys: 0 }),
    step(s, action) {
      if (s.cooldown > 0) s.cooldown--;
      else if (action === "fire") [s.cooldown, s.volleys] = [5, s.volleys + 1];
    },
  };
  cases([
    [
      "a member that load resets",
      "incomplete-save state.cooldown",
      () => ({ ...cooling, ...leavingOut(["cooldown"], () => ({ cooldown: 0 })) }),
    ],
    [
      "one that load forgets",
      "incomplete-save state.cooldown",
      () => ({ ...cooling, ...leavingOut(["cooldown"], () => ({})) }),
    ],
    [
      "one that load takes from the current state",
      "incomplete-save state.cooldown",
      () => ({ ...cooling, ...leavingOut(["cooldown"], (_, { cooldown }) => ({ cooldown })) }),
    ],
    [
      "one that is saved and not loaded",
      "incomplete-save state.cooldown",
      () => ({ ...cooling, load: (s) => ({ ...s, cooldown: 0 }) }),
    ],
    [
      "one that matters only at the door",
      "incomplete-save state.hasKey",
      () => leavingOut(["hasKey"], () => ({ hasKey: false })),
      DEEP,
    ],
    [
      "one that only outcome reads",
      "incomplete-save state.isDead",
      () => ({
        step: (s) => (s.isDead = s.player.x === -3),
        outcome: (s) => (s.isDead ? "lost" : undefined),
        ...leavingOut(["isDead"], () => ({})),
      }),
    ],
    [
      "two members, beside a harmless cache",
      ["incomplete-save state.cooldown", "incomplete-save state.hasKey"],
      () => ({
        init: cooling.init,
        step(s, action) {
          s.cache = [s.time];
          cooling.step(s, action);
        },
        ...leavingOut(["cache", "cooldown", "hasKey"], () => ({ cooldown: 0, hasKey: false })),
      }),
      DEEP,
    ],
    [
      "a member that a rewind leaves behind",
      "incomplete-save state.mark",
      () => ({ step: on("take", (s) => (s.mark = 1)), load: (saved, current) => ({ ...current, ...saved }) }),
    ],
    [
      "that two members are one object",
      "incomplete-save state.target.x",
      () => ({ step: on("take", (s) => (s.target = s.player)), load: (s) => JSON.parse(JSON.stringify(s)) }),
    ],
    [
      "a load that returns the current state",
      "bad-load load",
      () => ({ load: (s, current) => Object.assign(current, s) }),
    ],
    [
      "a load that changes it",
      "bad-load load",
      () => ({ load: (s, current) => ({ ...s, player: Object.assign(current.player, s.player) }) }),
    ],
  ]);
});

describe("forks", () =>
  cases([
    [
      "a world that step changes",
      "shared-state state.world.coins[3]",
      () => ({
        init: () => ({ gold: 0, world: { coins: [0, 0, 0, 1], scratch: [0] } }),
        step(s) {
          s.world.scratch[0] = s.world.coins[s.player.x] ?? 0;
          s.gold += s.world.scratch[0];
          if (s.player.x === 3) s.world.coins[3] = 0;
        },
        ...leavingOut(["world"], (_, { world }) => ({ world })),
      }),
    ],
    [
      "a buffer that load refills",
      "shared-state state.sum[0]",
      () => ({
        init: () => ({ sum: [0], total: 0 }),
        step: (s) => (s.total = s.sum[0] += s.player.vx),
        ...leavingOut(["sum"], ({ total }, { sum }) => ({ sum: sum.fill(total) })),
      }),
    ],
    [
      "a buffer that only loaded games share",
      "shared-state state.sum[0]",
      (sum = [0]) => ({
        init: () => ({ sum: [0], total: 0 }),
        step: (s) => (s.total = s.sum[0] += s.player.vx),
        ...leavingOut(["sum"], ({ total }) => ({ sum: sum.fill(total) })),
      }),
    ],
  ]));

describe("data that is not plain", () => {
  class Vector {
    x = 0;
  }
  const holding = (make) => () => ({ step: on("take", (s) => (s.odd = make(s))) });
  cases([
    ["an instance", "not-plain-data state.odd", holding(() => new Vector())],
    ["a list of a class", "not-plain-data state.odd", holding(() => new (class Path extends Array {})())],
    ["a function", "not-plain-data state.odd.run", holding(() => ({ run: () => 1 }))],
    ["a bigint", "not-plain-data state.odd[0]", holding(() => [1n])],
    ["a date", "not-plain-data state.odd", holding(() => new Date(0))],
    ["a cycle", "not-plain-data state.odd[0]", holding((s) => [s])],
  ]);
});

describe("the other members", () => {
  const refusingFire = {
    "~standard": { validate: ({ action }) => (action === "fire" ? { issues: [{ message: "no" }] } : {}) },
  };
  const { moves } = vault();
  const asking = (query, change, answer) => () => ({
    [query](s) {
      change(s);
      return answer(s);
    },
  });
  cases([
    ["no moves", "missing-moves moves", () => ({ moves: undefined })],
    ["moves that are no list", "bad-moves moves", () => ({ moves: (s) => (s.time < 9 ? [[]] : undefined) })],
    ["moves that are bare commands", "bad-moves moves", () => ({ moves: () => [{ action: "left" }] })],
    ["commands that are text", "bad-moves moves", () => ({ moves: () => [[], ["left"]] })],
    ["commands that are not JSON", "bad-moves moves", () => ({ moves: () => [[{ at: Number.NaN }]] })],
    ["commands that the schema refuses", "bad-moves moves", () => ({ schemas: { command: refusingFire } })],
    ["an unknown outcome", "bad-result outcome", () => ({ outcome: (s) => s.time > 5 && "win" })],
    ["progress that is NaN", "bad-result progress", () => ({ progress: (s) => 0 / s.player.x })],
    [
      "moves that sorts the state",
      "impure-query moves",
      asking("moves", (s) => s.shots.sort((a, b) => a.x - b.x), moves),
    ],
    [
      "outcome that counts",
      "impure-query outcome",
      asking(
        "outcome",
        (s) => s.time++,
        () => undefined,
      ),
    ],
    [
      "progress that leaves a cache",
      "impure-query progress",
      asking(
        "progress",
        (s) => (s.far = 1),
        () => 0,
      ),
    ],
    [
      "viewFor that strips the state",
      "impure-query viewFor",
      asking(
        "viewFor",
        (s) => (s.shots = []),
        (s) => s,
      ),
    ],
    [
      "save that drains a list",
      "impure-query save",
      () => ({ save: (s) => ({ ...s, shots: s.shots.splice(0) }), load: (s) => s }),
    ],
  ]);
});

test("several faults in one game are each reported once", () => {
  let next = 0;
  const game = vault({
    init: () => ({ cooldown: 0, volleys: 0, ratio: 0 }),
    step(s, action) {
      for (const shot of s.shots) shot.id ??= next++;
      if (s.cooldown > 0) s.cooldown--;
      else if (action === "fire") [s.cooldown, s.volleys] = [5, s.volleys + 1];
      s.luck = Math.random();
      s.bob = Math.sin(s.time);
      if (s.time === 2) s.ratio = s.nothing / 2;
      if (s.player.x === 7) fail();
    },
    invariant: (s) => s.player.x > -5 || fail("in the wall"),
    ...leavingOut(["cooldown"], () => ({ cooldown: 0 })),
  });
  expect(found(game, 100_000).sort()).toEqual([
    "broken-invariant invariant",
    "exception step",
    "incomplete-save state.cooldown",
    "inexact-math state.bob",
    "nan state.ratio",
    "not-deterministic state.luck",
    "not-deterministic state.shots[0].id",
  ]);
});

describe("no false alarm", () =>
  cases([
    ["the vault", [], () => ({})],
    [
      "moves in the order of a set that load sorts",
      [],
      () => ({
        init: () => ({ open: new Set(["right", "left"]) }),
        moves: ({ open }) => Array.from(open, (action) => [{ action }]),
        save: (s) => ({ ...s, open: [...s.open].sort() }),
        load: (s) => ({ ...s, open: new Set(s.open) }),
      }),
    ],
    [
      "Infinity for none",
      [],
      () => ({ init: () => ({ best: Infinity, far: [0] }), step: (s) => (s.far[0] = Infinity) }),
    ],
    ["exact mathematics", [], () => ({ step: (s) => (s.y = Math.sqrt(s.time) + Math.pow(2, s.time % 9)) })],
    ["a date that is given", [], () => ({ step: (s) => (s.day = new Date(s.time * 1e8).getUTCDay()) })],
    [
      "a module's cache that changes nothing",
      [],
      (roots = new Map()) => ({
        step: (s) => (s.y = roots.get(s.time) ?? roots.set(s.time, Math.sqrt(s.time)).get(s.time)),
      }),
    ],
    [
      "a shared world of classes, and a shared buffer that each tick fills",
      [],
      () => ({
        init: () => ({ world: { at: () => 1, when: new Date(0) }, scratch: new Float64Array(2).fill(Number.NaN) }),
        step: (s) => (s.y = s.scratch.fill(s.player.x + s.world.at())[1]),
        ...leavingOut(["world", "scratch"], (_, { world, scratch }) => ({ world, scratch })),
      }),
    ],
    [
      "a cache that is not saved, and that progress fills",
      [],
      () => ({
        step: (s) => delete s.far,
        progress: (s) => (s.far ??= s.player.x),
        ...leavingOut(["far"], () => ({})),
      }),
    ],
    [
      "rules that may not go on after the end",
      [],
      () => ({ step: (s) => (s.wins = s.wins ? fail() : s.player.x === 12) }),
    ],
    [
      "maps and sets",
      [],
      () => ({
        init: () => ({ bag: new Set(), by: new Map() }),
        step: (s, action) => s.by.set(action, s.bag.add(action)),
      }),
    ],
  ]));
