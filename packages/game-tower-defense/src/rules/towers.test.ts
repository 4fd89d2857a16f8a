import { describe, expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { figuresOf, NUMBERS, TRACKS } from "./index.js";

/** Giants that cannot die, to measure against. */
const tough = (speed) => ({
  ...NUMBERS,
  monsters: { ...NUMBERS.monsters, "stone-giant": { health: 10_000, speed, gold: 0, flies: false } },
});
const lost = (monster) => Math.round((10_000 - monster.health) * 100) / 100;

test.each([
  ["arrow", 50, [2, 3.3, 3.6, 0], [7, 4, 4.8, 5]],
  ["bomb", 60, [8, 2.5, 2.4, 0], [14, 3.4, 3.6, 1.8]],
  ["ice", 70, [5, 2.5, 1.8, 40], [10, 3.2, 3, 65]],
  ["poison", 80, [6, 2.5, 1.8, 2], [12, 3.2, 3, 8]],
])("the %s tower costs %i, and its tracks go from %j to %j", (kind, price, first, last) => {
  const game = arena();
  const tower = game.build(kind, 0, 0);
  expect(9000 - game.state.gold).toBe(price);
  expect(Object.values(figuresOf(NUMBERS, kind, tower.levels))).toEqual(first);
  for (const track of TRACKS) {
    const costs = Array.from({ length: 6 }, () => {
      const before = game.state.gold;
      game.order({ type: "upgrade", track, x: 0, y: 0 });
      return before - game.state.gold;
    });
    expect(costs).toEqual(track === "special" ? [50, 80, 100, 120, 150, 0] : [30, 50, 80, 100, 120, 0]);
  }
  expect(Object.values(figuresOf(NUMBERS, kind, tower.levels))).toEqual(last);
});

test("an arrow tower fires 3.3 times a second, not a rate rounded to ticks", () => {
  const game = arena({ WAVES: "[(10,0)]" }, tough(0));
  game.build("arrow", 2, 1);
  game.wait(119.9);
  expect(game.seen("fired")).toHaveLength(330);
});

test("a tower holds its fire until a monster is in range, and its shot takes time to land", () => {
  const game = arena({ WAVES: "[(10,0)]" }, tough(1));
  game.build("bomb", 12, 1);
  game.until("fired");
  const [giant] = game.state.monsters;
  expect(Math.hypot(giant.x - 12, 1)).toBeCloseTo(2.4, 1);
  expect(lost(giant)).toBe(0);
  game.until("hit");
  expect(lost(giant)).toBe(8);
});

test.each([
  ["first", 0],
  ["strongest", 1],
  ["nearest", 2],
  ["last", 3],
])("targeting %s picks monster %i", (targeting, index) => {
  const game = arena({ WAVES: "[(1,0)_(8,1)_(1,1)_(1,1)]" });
  game.wait(23.5);
  game.build("arrow", 4, 1);
  game.order({ type: "aim", targeting, x: 4, y: 1 });
  game.until("fired");
  expect(game.state.shots[0].target).toBe(game.state.monsters[index].id);
});

test.each([
  [0, [3, 0, 0, 0]],
  [2, [3, 1, 1, 0]],
])("an arrow that pierces %i goes on through as many, at half damage rounded down", (special, damage) => {
  const game = arena({ WAVES: "[(10,0)_(10,0.6)_(10,0.6)_(10,0.6)]", PATH: "9R1D" }, tough(1));
  game.wait(28.5);
  game.build("arrow", 12, 2, { damage: 1, special });
  game.until("fired");
  game.order({ type: "sell", x: 12, y: 2 });
  game.wait(0.6);
  expect(game.state.monsters.map(lost)).toEqual(damage);
});

describe("a bomb", () => {
  test("splashes half its damage, rounded down, within its radius", () => {
    const game = arena({ WAVES: "[(10,0)_(10,1)_(10,1)]" }, tough(1));
    game.wait(25);
    game.build("bomb", 7, 1, { damage: 1, special: 3 });
    game.until("blast");
    expect(game.state.monsters.map(lost)).toEqual([9.2, 4, 0]);
  });

  test("is never aimed at a flier, but its splash hurts one", () => {
    const alone = arena({ WAVES: "[(9,0)]" });
    alone.build("bomb", 5, 1);
    alone.until("leaked");
    expect(alone.seen("fired")).toEqual([]);

    const escorted = arena({ WAVES: "[(9,0)_(7,0)]" });
    escorted.build("bomb", 5, 1, { special: 1 });
    escorted.until("blast");
    expect(escorted.state.monsters.map(({ health }) => health)).toEqual([11, 92]);
  });
});

function afterOneHit(kind, special) {
  const game = arena({ WAVES: "[(10,0)]" }, tough(1));
  game.build(kind, 3, 1, { special });
  game.until("hit");
  game.order({ type: "sell", x: 3, y: 1 });
  return { game, giant: game.state.monsters[0] };
}

test.each([
  [0, 0.6],
  [5, 0.35],
])("ice at level %i leaves %d of the speed, for 5 s", (special, pace) => {
  const { game, giant } = afterOneHit("ice", special);
  const { x } = giant;
  game.wait(7);
  expect(giant.x - x).toBeCloseTo(5 * pace + 2, 6);
});

test("weak ice does not undo strong ice", () => {
  const { game, giant } = afterOneHit("ice", 5);
  game.build("ice", 3, 1);
  game.wait(2);
  expect(giant.slowPercent).toBe(65);
});

test.each([
  [0, 2],
  [5, 8],
])("poison at level %i deals %i a second, for 3 s", (special, perSecond) => {
  const { game, giant } = afterOneHit("poison", special);
  game.wait(1);
  expect(lost(giant)).toBe(6 + perSecond);
  game.wait(9);
  expect(lost(giant)).toBe(6 + 3 * perSecond);
});

test("a monster killed by several shots at once pays once", () => {
  const game = arena({ MONEY: 160 });
  game.build("poison", 4, 1);
  game.build("poison", 4, 3);
  game.until("won");
  expect(game.state).toMatchObject({ gold: 5, kills: 1 });
});
