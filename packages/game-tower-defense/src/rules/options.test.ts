import { readFileSync } from "node:fs";
import { assertSound } from "@gridcade/playtest";
import { createRun, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { createBot } from "../bot/index.js";
import { arena } from "../testing/arena.js";
import { isStunned } from "./boss.js";
import {
  bossOf,
  comparedNumbers,
  fullHealthOf,
  kindOf,
  NUMBERS,
  refusalOf,
  SPELLS,
  scoreOf,
  setupFor,
  towerDefense,
} from "./index.js";

const ALL = { spells: SPELLS, hard: true, endless: true, undo: true, tally: true };
const SMALL = { MONEY: 300, LIFE: 5, PLANTS: 2, PATH: "4R2D3L", WAVES: "[(1,0)_(9,.2)];[(3,0)_(4,.3)_(5,.3)]" };
const call = (game) => game.order({ type: "call-wave" });
const cast = (spell, x) => ({ type: "cast", spell, x, y: 2 });

describe("spells", () => {
  function giants() {
    const game = arena({ WAVES: "[(10,0)_(10,0)_(10,5)]" }, NUMBERS, { spells: SPELLS, tally: true });
    expect(refusalOf(game.state, cast("meteor", 4))).toBe("no-monsters");
    call(game);
    game.wait(6);
    return game;
  }

  test("a meteor hurts those that are under it a second later, and then recharges", () => {
    const game = giants();
    game.order(cast("meteor", 10));
    game.wait(0.9);
    expect(game.state.tally.sources.meteor).toBe(0);
    game.wait(0.1);
    expect(game.state.monsters.map(({ health }) => health)).toEqual([205, 205, 300]);
    game.wait(38.9);
    expect(refusalOf(game.state, cast("meteor", 10))).toBe("not-ready");
    game.wait(0.1);
    expect(refusalOf(game.state, cast("meteor", 10))).toBeUndefined();
  });

  test("frost holds those that it catches, and is not wasted on none", () => {
    const game = giants();
    expect(refusalOf(game.state, cast("frost", 20))).toBe("no-target");
    game.order(cast("frost", 8));
    const before = game.state.monsters.map(({ x }) => x);
    const moved = () => game.state.monsters.map(({ x }, at) => x > before[at]);
    game.wait(2.5);
    expect(moved()).toEqual([false, false, true]);
    game.wait(0.1);
    expect(moved()).toEqual([true, true, true]);
  });

  test("a game has only those of its setup", () => {
    expect(refusalOf(arena().state, cast("meteor", 4))).toBe("no-spell");
    expect(refusalOf(arena({}, NUMBERS, { spells: ["meteor"] }).state, cast("frost", 4))).toBe("no-spell");
  });
});

describe("hard", () => {
  function ranking(hard) {
    const dealt = (kind) => {
      const game = arena({ PATH: "9R", WAVES: "[(1,0)];[(10,0)]" }, NUMBERS, { hard, tally: true });
      call(game);
      game.until("wave-cleared");
      game.build(kind, 6, 3);
      game.until(hard ? "wave-cleared" : "won");
      return game.state.tally.sources[kind] / NUMBERS.towers[kind].price;
    };
    return ["arrow", "bomb", "ice", "poison"].sort((a, b) => dealt(b) - dealt(a));
  }

  test("for its price the bomb is best against a giant, and behind ice and poison against one in armour", () => {
    expect(ranking(false)[0]).toBe("bomb");
    expect(ranking(true).slice(2)).toEqual(["bomb", "arrow"]);
  });

  function boss() {
    const game = arena({}, NUMBERS, { hard: true, spells: SPELLS });
    const [near, far] = [game.build("bomb", 7, 3), game.build("arrow", 10, 3)];
    game.until("boss-came");
    return { game, near, far };
  }

  test("the boss stuns the towers near it for two seconds, and costs ten lives", () => {
    const { game, near, far } = boss();
    game.until("stomped");
    expect([isStunned(near), isStunned(far)]).toEqual([true, false]);
    const { firedAt } = near;
    game.wait(2);
    expect([near.firedAt, isStunned(near)]).toEqual([firedAt, false]);
    game.until("won");
    expect(game.state.lives).toBe(10);
  });

  test("frost makes the boss start its stomp over", () => {
    const { game } = boss();
    game.wait(4.5);
    game.order(cast("frost", Math.round(bossOf(game.state).x)));
    game.wait(7);
    expect(game.seen("stomped")).toEqual([]);
  });
});

test("endless waves follow the level's, change from one to the next, and grow until the bot falls", () => {
  const { world } = arena(SMALL, NUMBERS, { endless: true }).state;
  const [own, more] = [world.script.waves.slice(0, 2), world.script.waves.slice(2, 30)];
  expect(own).toEqual(world.level.waves);
  expect(new Set(more.slice(0, 7).map((wave) => wave.map(({ id }) => id).join())).size).toBe(7);
  const health = (from) =>
    more
      .slice(from, from + 7)
      .flat()
      .reduce((sum, { id, toughness }) => sum + fullHealthOf(NUMBERS, { kind: kindOf(id), toughness }), 0);
  for (const from of [0, 7, 14]) expect(health(from + 7)).toBeGreaterThan(2 * health(from));

  const run = createRun(towerDefense, { setup: setupFor(world.level, { endless: true }) });
  const bot = createBot();
  while (run.state.outcome === "playing") run.step(bot.sample(run.state, run.tick));
  expect(run.state.outcome).toBe("lost");
  expect(run.state.waves.started).toBeGreaterThan(2);
});

test("each tower's damage is what monsters lost to it, venom and splash included, and outlasts a sale", () => {
  const game = arena({ WAVES: "[(3,0)_(3,0)_(5,.2)]" }, NUMBERS, { tally: true });
  const [poison, bomb] = [game.build("poison", 3, 3), game.build("bomb", 9, 3, { special: 3, damage: 5 })];
  game.until("died");
  game.order({ type: "sell", x: 3, y: 3 });
  game.until("won");
  expect(game.state.kills).toBe(3);
  const { sources, towers } = game.state.tally;
  expect(sources.poison + sources.bomb).toBeCloseTo(50 + 50 + 40);
  expect(towers).toEqual({ [poison.id]: sources.poison, [bomb.id]: sources.bomb });
});

test("selling at the last moment gains no point", () => {
  const scores = [false, true].map((sells) => {
    const game = arena();
    game.build("bomb", 4, 3);
    game.until("died");
    if (sells) game.order({ type: "sell", x: 4, y: 3 });
    game.until("won");
    return scoreOf(game.state);
  });
  expect(scores).toEqual(Array(2).fill(10 + 100 + 20 * 250 + (9000 - 60 + 5 + 42)));
});

test("an option's numbers are compared with the game's", () => {
  const setup = setupFor(arena().state.world.level, ALL);
  const same = (given) => new Set(comparedNumbers(given).map(hashState)).size === 1;
  expect(same(setup)).toBe(true);
  expect(same({ ...setup, spells: { frost: { ...setup.spells.frost, cooldown: 1 } } })).toBe(false);
});

test.each([
  ["hard", { outcome: "won" }],
  ["endless", { outcome: "lost" }],
])("the stored %s replay still verifies", (mode, state) => {
  const file = readFileSync(
    new URL(`../../../../fixtures/replays/tower-defense-${mode}-v1.replay.json`, import.meta.url),
  );
  expect(verifyReplay(towerDefense, parseReplay(file, towerDefense).replay)).toMatchObject({ ok: true, state });
});

test("the rules are sound with every option", () => {
  const { level } = arena(SMALL).state.world;
  const setup = { ...setupFor(level, ALL), numbers: { ...NUMBERS, firstBreak: 1, laterBreak: 1 } };
  return assertSound(towerDefense, { setup, bots: () => [createBot()], budget: 60_000 });
}, 60_000);
