import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { starsOf, towerDefense, upcomingWave } from "./index.js";

test("the first wave starts after 20 s, and each delay counts from the monster before", () => {
  const game = arena({ WAVES: "[(1,0.5)_(1,2)]" });
  game.wait(30);
  expect(game.seen("wave-started")[0].seconds).toBe(20);
  expect(game.seen("spawned").map(({ seconds }) => seconds)).toEqual([20.5, 22.5]);
});

test("a later wave starts 5 s after the board is clear", () => {
  const game = arena({ PATH: "3R", WAVES: "[(4,0)];[(4,0)]" });
  game.wait(60);
  expect(game.seen("leaked")[0].seconds).toBe(21);
  expect(game.seen("wave-started")[1].seconds).toBe(26);
});

test.each([
  [1, "scorpion", 5, 1.2, 5],
  [2, "mage", 25, 2.4, 10],
  [3, "mallet-ogre", 50, 1.8, 15],
  [4, "science-knight", 12, 3, 8],
  [5, "ogre-knight", 40, 1.8, 15],
  [6, "fool-knight", 60, 1.44, 17],
  [7, "blue-ogre", 100, 2.4, 50],
  [8, "stone-child", 150, 1.2, 50],
  [9, "ninja", 15, 2.4, 10],
  [10, "stone-giant", 300, 0.96, 100],
  [11, "scorpion", 5, 1.2, 5],
  [0, "scorpion", 5, 1.2, 5],
])("id %i is the %s: %i health, %d tiles a second, %i gold", (id, kind, health, speed, gold) => {
  const game = arena({ WAVES: `[(${id},0)]` });
  game.wait(25);
  expect(game.state.monsters).toMatchObject([{ kind, health, x: expect.closeTo(2 + 5 * speed), y: 2 }]);
  for (let x = 6; x < 30; x++) game.build("poison", x, 1);
  const before = game.state.gold;
  game.until("won");
  expect(game.state.gold - before).toBe(gold);
});

test("monsters follow the road round its corners, past segments of no length", () => {
  const game = arena({ PATH: "2R0U3D2L", WAVES: "[(4,0)]" });
  game.wait(21);
  expect(game.state.monsters[0]).toMatchObject({ x: 4, y: expect.closeTo(3) });
  game.wait(1);
  expect(game.state.monsters[0]).toMatchObject({ x: expect.closeTo(3), y: 5 });
});

test("delays shorter than a tick still space monsters out", () => {
  const game = arena({ WAVES: "[(4,0.001)_(4,0.005)]" });
  game.wait(21);
  const [first, second] = game.state.monsters;
  expect(first.x - second.x).toBeCloseTo(0.015, 6);
});

test("each monster that arrives costs one life, and with none left the game is lost and stands still", () => {
  const game = arena({ LIFE: 2, PATH: "3R", WAVES: "[(10,0)_(1,4)_(1,0)_(1,0)]" });
  game.until("leaked");
  expect(game.state.lives).toBe(1);
  game.until("lost");
  const { time } = game.state;
  game.wait(5);
  expect(game.state).toMatchObject({ outcome: "lost", lives: 0, time });
  expect(game.order({ type: "build", tower: "arrow", x: 0, y: 0 })).toEqual([{ type: "refused", reason: "game-over" }]);
});

test.each([
  [1, 2, 2],
  [2, 3, 1],
  [1, 1, 0],
])("%i leaks out of %i lives earn %i stars", (leaks, lives, stars) => {
  const game = arena({ LIFE: lives, PATH: "3R", WAVES: `[${"(4,0)_".repeat(leaks)}]` });
  game.wait(30);
  expect(starsOf(game.state)).toBe(stars);
});

test("a win with every life earns three stars", () => {
  const game = arena();
  game.build("arrow", 3, 1);
  game.until("won");
  expect(starsOf(game.state)).toBe(3);
});

test("a wave called early pays for the seconds given up and the monsters still out, once", () => {
  const game = arena({ MONEY: 50, WAVES: "[(1,0)_(1,1)];[(2,0)]" });
  game.wait(5);
  expect(upcomingWave(game.state)).toMatchObject({ wave: 0, startsIn: 15 });
  game.order({ type: "call-wave" });
  game.order({ type: "call-wave" });
  expect(game.state.gold).toBe(65);
  game.wait(0.5);
  expect(game.order({ type: "call-wave" })).toEqual([{ type: "refused", reason: "no-wave" }]);
  game.wait(1);
  expect(game.order({ type: "call-wave" })).toEqual([{ type: "wave-called", gold: 7 }]);
  game.wait(0.1);
  expect(game.state.monsters.map(({ kind }) => kind)).toEqual(["scorpion", "scorpion", "mage"]);
});

test("a state that is saved and loaded is the same, monsters under ice and poison included", () => {
  const game = arena({ WAVES: "[(10,0)_(8,0.5)]" });
  game.build("ice", 3, 1);
  game.build("poison", 3, 3);
  game.wait(22);
  expect(towerDefense.load(structuredClone(towerDefense.save(game.state)), game.state)).toEqual(game.state);
});
