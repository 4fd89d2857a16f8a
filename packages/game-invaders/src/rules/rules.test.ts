import { overlaps } from "@gridcade/grid-collision";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../testing/range.js";
import { NUMBERS } from "./index.js";

describe("the ship", () => {
  test("moves left and right, and stays still when nothing is pressed", () => {
    const game = range();
    game.wait(0.5, "left");
    expect(game.shipX()).toBe(100);
    game.wait(1, "right");
    expect(game.shipX()).toBe(400);
    game.wait(1);
    game.wait(1, "left", "right");
    expect(game.shipX()).toBe(400);
  });

  test("cannot leave the screen by the left or by the right", () => {
    const game = range();
    game.wait(5, "left");
    expect(game.state.ship.x).toBe(0);
    game.wait(5, "right");
    expect(game.state.ship.x + game.state.ship.width).toBe(500);
  });

  test("heads for a finger, no faster than by keys, and stops under it", () => {
    const game = range();
    game.tick({ action: "steer", x: 262 });
    expect(game.shipX()).toBe(255);
    for (let tick = 0; tick < 9; tick++) game.tick({ action: "steer", x: 262 });
    expect(game.shipX()).toBe(262);
  });
});

describe("a laser", () => {
  test("appears in front of the ship when fire is pressed, and flies up by itself", () => {
    const game = range();
    game.tap("fire");
    const [laser] = game.state.lasers;
    expect(laser).toMatchObject({ x: 248, previousY: game.state.ship.y - laser.height });
    const { y } = laser;
    game.wait(0.5);
    expect(laser).toMatchObject({ x: 248, y: y - 330 });
  });

  test("vanishes when it leaves the screen", () => {
    const game = range();
    game.tap("fire");
    game.wait(0.8);
    expect(game.state.lasers).toHaveLength(1);
    game.wait(0.05);
    expect(game.state.lasers).toEqual([]);
  });

  test("is fired five times a second while the key is held, and once for each quick tap", () => {
    const held = range();
    held.wait(2, "fire");
    expect(held.count("fired")).toBe(10);
    const tapped = range();
    tapped.tap("fire");
    tapped.tap("fire");
    tapped.wait(1);
    expect(tapped.count("fired")).toBe(2);
  });

  test("and the invader that it hits both go, and the score rises by 10", () => {
    const game = range();
    game.put("invader", 250, 300);
    game.tap("fire");
    game.wait(0.4);
    expect(game.state).toMatchObject({ enemies: [], lasers: [], score: 10 });
  });

  test("kills only the nearest of those in its way, at any speed", () => {
    const property = fc.property(fc.integer({ min: 300, max: 1_000_000 }), (speed) => {
      const game = range({ laser: { ...NUMBERS.laser, speed } });
      const far = game.put("invader", 250, 100);
      game.put("invader", 250, 300);
      game.tap("fire");
      game.wait(1);
      expect(game.state.enemies).toEqual([far]);
    });
    fc.assert(property, { seed: 1 });
  });
});

/** Each invader as it appears in two minutes at a fixed score, with the tick of its batch. */
function arrivals(score, seed = 1) {
  const game = range({ busy: true, seed });
  const seen = [];
  for (let tick = 0; tick < 7200; tick++) {
    const { nextId } = Object.assign(game.state, { score, shield: 9 });
    game.tick();
    for (const enemy of game.state.enemies)
      if (enemy.id >= nextId && enemy.kind === "invader") seen.push({ ...enemy, tick });
  }
  return seen;
}

function batchSizes(score) {
  const sizes = new Map();
  for (const { tick } of arrivals(score)) sizes.set(tick, (sizes.get(tick) ?? 0) + 1);
  return [...sizes.values()];
}

describe("invaders", () => {
  test("move down at 90 pixels a second", () => {
    const game = range();
    const invader = game.put("invader", 50, 8);
    game.wait(2);
    expect(invader).toMatchObject({ x: 38, y: 180, width: 24, height: 16 });
  });

  test("appear above the screen, at random places across it, in three looks", () => {
    const seen = arrivals(0);
    expect(seen.every(({ x, y, width, height }) => y + height <= 0 && x >= 0 && x + width <= 500)).toBe(true);
    expect(new Set(seen.map(({ x }) => Math.floor(x / 50))).size).toBe(10);
    expect(new Set(seen.map(({ look }) => look))).toEqual(new Set([0, 1, 2]));
    expect(arrivals(0, 2)).not.toEqual(seen);
  });

  test.each([0, 2000, 90_000])("never overlap, at a score of %i", (score) => {
    const game = range({ busy: true });
    for (let second = 0; second < 30; second++) {
      Object.assign(game.state, { score, shield: 99 });
      game.wait(1);
      const all = game.state.enemies.filter(({ kind }) => kind === "invader");
      expect(all.filter((a) => all.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }
  });

  test("vanish below the screen, at no cost", () => {
    const game = range();
    game.put("invader", 50, 590);
    game.wait(0.1);
    expect(game.state.enemies).toHaveLength(1);
    game.wait(0.2);
    expect(game.state).toMatchObject({ enemies: [], lives: 3, score: 0 });
  });

  test("come up to 3 at once under 750 points, 6 under 1500, then 10, and more beyond", () => {
    expect([0, 740, 750, 1490, 1500, 3500].map((score) => Math.max(...batchSizes(score)))).toEqual([
      3, 3, 6, 6, 10, 12,
    ]);
  });

  test("come sooner as the score rises", () => {
    const batches = [0, 750, 1500, 3500, 20_000].map((score) => batchSizes(score).length);
    expect(batches).toEqual([...new Set(batches)].sort((a, b) => a - b));
  });
});

describe("deserters", () => {
  test("are held 0 to 3 in each invader", () => {
    expect(new Set(arrivals(0).map(({ deserters }) => deserters))).toEqual(new Set([0, 1, 2, 3]));
  });

  test("are ejected at any time, and never more than an invader holds", () => {
    const heights = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const game = range({ seed });
      const invader = game.put("invader", 50, 8, { deserters: 1 });
      while (invader.deserters > 0 && invader.y < 590) game.tick();
      if (invader.deserters === 0) heights.add(Math.floor(game.state.enemies[1].y / 100));
      game.wait(7);
      expect(game.count("ejected")).toBeLessThanOrEqual(1);
    }
    expect([...heights].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test("fall at 180 pixels a second, and are worth 20 points", () => {
    const game = range();
    const deserter = game.put("deserter", 250, 7);
    game.wait(1);
    expect(deserter.y).toBe(180);
    game.tap("fire");
    game.wait(0.5);
    expect(game.state).toMatchObject({ enemies: [], score: 20 });
  });
});

describe("lives", () => {
  test.each(["invader", "deserter"])("the ship and the %s that hits it both go, and a life is lost", (kind) => {
    const game = range();
    game.put(kind, 250, 520);
    game.wait(0.3, "beam");
    expect(game.state).toMatchObject({ enemies: [], lives: 2, score: 0 });
    game.wait(0.3, "fire", "left");
    expect([game.count("fired"), game.shipX()]).toEqual([0, 250]);
  });

  test("nothing passes through the ship, at any speed", () => {
    const game = range({ deserter: { ...NUMBERS.deserter, speed: 1e6 } });
    game.put("deserter", 250, 10);
    game.tick();
    expect(game.state.lives).toBe(2);
  });

  test("two enemies at once cost one life", () => {
    const game = range();
    game.put("invader", 236, 530);
    game.put("invader", 264, 530);
    game.wait(0.2);
    expect(game.state.lives).toBe(2);
  });

  test("the ship returns while lives remain, and is safe for two seconds", () => {
    const game = range();
    const crash = () => {
      game.put("deserter", 250, 550);
      game.wait(0.5);
    };
    crash();
    game.wait(0.6);
    expect(game.count("ship-returned")).toBe(1);
    crash();
    expect(game.state.lives).toBe(2);
    game.wait(1.5);
    crash();
    expect(game.state.lives).toBe(1);
  });

  test("the game is over with the last life, and its score is final", () => {
    const game = range({ ship: { ...NUMBERS.ship, lives: 1 } });
    game.put("invader", 250, 100);
    game.tap("fire");
    game.put("deserter", 250, 550);
    game.put("life", 250, 400);
    game.wait(5, "fire");
    expect(game.state).toMatchObject({ lives: 0, score: 0 });
    expect([game.count("game-over"), game.count("ship-returned")]).toEqual([1, 0]);
  });
});

describe("bonuses", () => {
  test("drop from 5 % of kills, half of them special shots and half lives", () => {
    const drops = { life: 0, beam: 0 };
    let kills = 0;
    for (let seed = 0; seed < 400; seed++) {
      const game = range({ seed });
      for (let row = 0; row < 100; row++) game.put("invader", 250, 5 * row + 9);
      game.state.beams = 1;
      game.tap("beam");
      kills += game.count("killed");
      for (const { kind } of game.state.bonuses) drops[kind]++;
    }
    const total = drops.life + drops.beam;
    expect(kills).toBe(40_000);
    // Three standard deviations.
    expect(Math.abs(total / kills - 0.05)).toBeLessThan(0.0033);
    expect(Math.abs(drops.beam / total - 0.5)).toBeLessThan(0.034);
  });

  test("a life that the ship touches vanishes and is added", () => {
    const game = range();
    game.put("life", 250, 500);
    game.wait(0.5, "fire");
    expect(game.state).toMatchObject({ bonuses: [], lives: 4 });
  });

  test("a special shot that the ship touches vanishes and goes into stock, three at most", () => {
    const game = range();
    const stocks = [1, 2, 3, 4].map(() => {
      game.put("beam", 250, 500);
      game.wait(0.5);
      return game.state.beams;
    });
    expect([stocks, game.state.bonuses]).toEqual([[1, 2, 3, 3], []]);
  });

  test("one that leaves the screen is gone", () => {
    const game = range();
    game.put("beam", 50, 500);
    game.wait(1);
    expect(game.state).toMatchObject({ bonuses: [], beams: 0 });
  });
});

describe("the special shot", () => {
  test("needs one in stock, and uses one", () => {
    const game = range();
    game.tap("beam");
    expect([game.count("beam"), game.count("no-beam")]).toEqual([0, 1]);
    game.state.beams = 3;
    game.tap("beam");
    game.tap("beam");
    game.wait(3, "beam");
    expect([game.count("beam"), game.state.beams]).toEqual([1, 2]);
  });

  test("kills everything in front of the ship, and nothing beside it or out of sight", () => {
    const game = range();
    const spared = [game.put("invader", 300, 200), game.put("invader", 250, -30)];
    for (const y of [10, 250, 500]) game.put("invader", 240, y);
    game.put("deserter", 270, 100);
    game.state.beams = 1;
    game.tap("beam");
    expect(game.state).toMatchObject({ enemies: spared, score: 50 });
  });

  test("blocks normal fire while it lasts", () => {
    const game = range();
    game.state.beams = 1;
    game.tap("beam");
    game.tap("fire");
    game.wait(1.4, "fire");
    expect(game.count("fired")).toBe(0);
    game.wait(0.1, "fire");
    expect(game.count("fired")).toBe(1);
  });
});
