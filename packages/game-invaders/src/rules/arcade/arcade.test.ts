import { createRun } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { arena } from "../../testing/arena.js";
import { ARCADE, invaders } from "../index.js";
import { numbersSchema } from "../numbers.js";
import { POINT_BLANK } from "./attacks.js";

describe("the combo", () => {
  test.each([
    [200, 20, 0],
    [400, 40, 1],
  ])("a kill at the height %i scores %i, and counts as %i close", (y, points, closeKills) => {
    const game = arena();
    game.foe("manta", 250, y);
    game.wait(1, "fire");
    expect([game.state.score, game.arcade.tally.closeKills]).toEqual([points, closeKills]);
  });

  test("a shot that passes near is grazed once, and three such double the points", () => {
    const game = arena();
    for (const x of [230, 270, 275, 300]) game.bullet(x, 480);
    game.wait(1);
    expect([game.count("grazed"), game.multiplier(), game.state.lives]).toEqual([3, 2, 4]);
    game.foe("manta", 250, 200);
    game.wait(1, "fire");
    expect(game.state.score).toBe(40);
  });

  test("it drains in a stage, and not between two", () => {
    const game = arena();
    game.arcade.charge = 25;
    game.wait(9);
    expect(game.multiplier()).toBe(3);
    game.foe("manta", 50, 100);
    game.arcade.rest = 0;
    game.wait(9);
    expect(game.multiplier()).toBe(2);
  });

  test("a hit ends it, costs a level of power and clears the sky; a shielded ship grazes nothing", () => {
    const game = arena();
    game.arm("fan", 3);
    game.arcade.charge = 45;
    game.bullet(250, 525);
    game.bullet(50, 100);
    game.wait(1.2);
    expect([game.multiplier(), game.state.lives, game.arcade.armaments[0].power]).toEqual([1, 3, 2]);
    expect(game.arcade.bullets).toEqual([]);
    game.bullet(270, 500);
    game.wait(1);
    expect(game.arcade.charge).toBe(0);
  });
});

describe("weapons", () => {
  test.each([
    ["laser", ["near"]],
    ["fan", ["near", "beside"]],
    ["rail", ["near", "behind"]],
  ])("one volley of the %s kills %j", (weapon, killed) => {
    const game = arena();
    if (weapon !== "laser") game.arm(weapon);
    const foes = {
      near: game.foe("manta", 250, 300),
      behind: game.foe("manta", 250, 200),
      beside: game.foe("manta", 300, 150),
    };
    game.tap("fire");
    game.wait(1.5);
    expect(Object.keys(foes).filter((name) => foes[name].health === 0)).toEqual(killed);
  });

  test("seekers find an enemy far to one side", () => {
    const game = arena();
    game.arm("seeker");
    game.foe("medusa", 60, 150);
    game.tap("fire");
    game.wait(1.7);
    expect(game.arcade.foes).toEqual([]);
  });

  test.each([
    ["fan", "fire", 3],
    ["rail", "fire", 4],
    ["fan", "beam", 4],
  ])("with the %s, %s at a shot overhead leaves %i lives", (weapon, action, lives) => {
    const game = arena();
    game.arm(weapon);
    game.bullet(250, 300);
    game.tap(action);
    game.wait(2);
    expect(game.state.lives).toBe(lives);
  });

  test("a courier drops two, and a lone ship takes one", () => {
    const game = arena();
    const [left] = game.arcade.cargo;
    game.foe("courier", 250, 300);
    game.wait(0.5, "fire");
    expect(game.arcade.pickups).toHaveLength(2);
    game.wait(0.18, "left");
    while (game.count("armed") === 0 && game.arcade.pickups.length > 0) game.tick();
    expect([game.arcade.armaments, game.arcade.pickups]).toEqual([[{ weapon: left, power: 1 }], []]);
  });
});

describe("stages", () => {
  /** What each stage holds as it begins, up to the first boss, for a ship that cannot be hurt. */
  function stagesOf(seed, commands) {
    const run = createRun(invaders, { setup: ARCADE, seed });
    const stages = [];
    for (const { arcade } = run.state; arcade.stage < 5; run.step(commands)) {
      run.state.shield = 9;
      stages[arcade.stage - 1] ??= JSON.stringify(arcade.foes.map(({ kind, path, place }) => [kind, path, place]));
    }
    return { stages, seconds: run.tick / 60 };
  }

  test("a seed gives the same ones however they are played, all differ, and the boss comes within two minutes", () => {
    const [idle, other] = [stagesOf(1, []), stagesOf(2, [])];
    expect(stagesOf(1, [{ seat: 0, action: "fire", pressed: false }]).stages).toEqual(idle.stages);
    expect(new Set([...idle.stages, ...other.stages]).size).toBe(8);
    expect(Math.max(idle.seconds, other.seconds)).toBeLessThan(120);
  });

  test.each([1, 2, 3, 4])("a newcomer who reads for seven seconds loses nothing (seed %i)", (seed) => {
    const run = createRun(invaders, { setup: ARCADE, seed });
    while (run.tick < 7 * 60) run.step();
    expect(run.state.lives).toBe(ARCADE.ship.lives);
  });

  test.each([4, 10, 19])("in stage %i, every shot follows a warning, and starts well above the ship", (stage) => {
    const game = arena({ stage });
    const seen = new Set();
    while (game.arcade.clock < 900) {
      game.state.shield = 9;
      const warned = game.arcade.foes.filter(({ kind, warning }) => warning === 1 || kind === "boss");
      game.tick();
      for (const bullet of game.arcade.bullets.filter((each) => !seen.has(each))) {
        seen.add(bullet);
        expect(warned).not.toEqual([]);
        expect(bullet.previousY).toBeLessThan(540 - POINT_BLANK);
      }
    }
    expect(seen.size).toBeGreaterThan(5);
  });

  test("the mothership fights in three phases, and leaves a life and a special shot", () => {
    const game = arena({ stage: 5 });
    game.arm("rail", 3);
    const phases = new Set();
    for (game.tick(); game.arcade.boss; game.tick({ action: "fire" }, { action: "steer", x: game.arcade.foes[0].x })) {
      game.state.shield = 9;
      phases.add(game.arcade.boss.phase);
    }
    expect([...phases]).toEqual([0, 1, 2]);
    expect(game.arcade.pickups.map(({ kind }) => kind)).toEqual(["life", "beam"]);
    game.wait(5);
    expect(game.arcade.stage).toBe(6);
  });
});

describe("a stranger's numbers", () => {
  test("are refused with another field", () =>
    expect(numbersSchema.safeParse({ ...ARCADE, field: { width: 400, height: 600 } }).error.message).toContain(
      "500 x 600",
    ));

  test("fill the sky no further than its limits, at their worst", () => {
    const arcade = structuredClone(ARCADE.arcade);
    Object.assign(arcade.attack, { seconds: 0.1, warnSeconds: 0.1, speed: 60, sooner: 10, faster: 0 });
    Object.assign(arcade.weapons.seeker, { seconds: 0.1, speed: 200, count: 9, more: 4 });
    for (const foe of Object.values(arcade.foes)) foe.health = 10_000;
    expect(numbersSchema.safeParse({ ...ARCADE, arcade }).success).toBe(true);
    const game = arena({ arcade, stage: 99 });
    game.arm("seeker", 3);
    let most = 0;
    for (let tick = 0; tick < 400; tick++) {
      game.state.shield = 9;
      game.tick({ action: "fire" });
      invaders.invariant(game.state);
      most = Math.max(most, game.arcade.bullets.length);
    }
    expect(most).toBe(200);
  });
});
