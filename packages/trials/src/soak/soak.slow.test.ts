import { defineGame } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { judgeHeap } from "./heap.js";
import { coursesOf, SOAK_PLANS, soak } from "./soak.js";

const MINUTE = { hours: 1 / 60, seed: "test", weighings: 1 };

test.each(Object.keys(SOAK_PLANS))("bots play %s for three minutes, and nothing breaks", async (name) => {
  const { plan } = await SOAK_PLANS[name]();
  for (const course of coursesOf(plan))
    expect(soak(plan, course, { ...MINUTE, hours: 0.05 }).ticks).toBe(180 * plan.game.ticksPerSecond);
});

test.each([
  ["tower-defense", (state) => state.gold++, /tick 120: gold: \d+, where \d+ was expected/],
  ["tower-defense", (state) => state.waves.spawned++, "monsters dead, through or on the road"],
  ["egg-hunter", (state) => state.player.eggs++, "eggs carried, warming or hatched"],
  ["egg-hunter", (state) => state.lands[1].standing.add(0), "the cells that are taken"],
  ["invaders", (state) => state.enemies.push(state.enemies[0]), "distinct ids"],
  ["invaders", (state) => Object.assign(state, { sinceFired: Number.NaN }), "state.sinceFired is NaN"],
  ["dungeon", (state) => state.floor.known.fill(1), "the cells that have been in sight, and no others"],
  ["dungeon", (state) => state.creatures.pop(), "creatures living or fallen"],
])("a fault planted in %s is found (%#)", async (name, plant, message) => {
  const { plan } = await SOAK_PLANS[name]();
  let steps = 0;
  const step = (state, commands, emit) => {
    plan.game.step(state, commands, emit);
    if (++steps === 100) plant(state);
  };
  expect(() => soak({ ...plan, game: { ...plan.game, step } }, "game after game", MINUTE)).toThrow(message);
});

function planOf(rules) {
  const driver = {
    commands: () => [],
    follow() {},
    audit() {},
    draw: (surface) => surface.rect(0, 0, 1, 1, "#fff"),
    isOver: () => false,
  };
  return { game: defineGame(rules), run: () => ({ name: "toy", begin: () => driver }) };
}

test("a save that leaves something out is found", () => {
  const plan = planOf({
    init: () => ({ x: 0, speed: 1 }),
    step: (state) => {
      state.x += state.speed++;
    },
    save: ({ x }) => ({ x }),
    load: ({ x }) => ({ x, speed: 1 }),
  });
  expect(() => soak(plan, "game after game", MINUTE)).toThrow("a game that went on from a save");
});

test("a leak is found, and one heavy moment is not taken for one", () => {
  const kept = [];
  const plan = planOf({ init: () => ({}), step: () => void kept.push(new Uint8Array(4000)) });
  expect(() => soak(plan, "game after game", { ...MINUTE, weighings: 4 })).toThrow("the heap grew");
  expect(judgeHeap([...Array(11).fill(20e6), 90e6])).toEqual({ start: 20e6, end: 20e6 });
});
