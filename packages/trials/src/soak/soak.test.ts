import { defineGame } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { judgeHeap } from "./heap.js";
import { coursesOf, soak, TRIALS } from "./soak.js";

const MINUTE = { hours: 1 / 60, seed: "test", weighings: 1 };

test.each(Object.keys(TRIALS))("bots play %s for three minutes, and nothing breaks", async (name) => {
  const { trial } = await TRIALS[name]();
  for (const course of coursesOf(trial))
    expect(soak(trial, course, { ...MINUTE, hours: 0.05 }).ticks).toBe(180 * trial.game.ticksPerSecond);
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
  const { trial } = await TRIALS[name]();
  let steps = 0;
  const step = (state, commands, emit) => {
    trial.game.step(state, commands, emit);
    if (++steps === 100) plant(state);
  };
  expect(() => soak({ ...trial, game: { ...trial.game, step } }, "game after game", MINUTE)).toThrow(message);
});

function trialOf(rules) {
  const referee = {
    commands: () => [],
    follow() {},
    audit() {},
    draw: (surface) => surface.rect(0, 0, 1, 1, "#fff"),
    isOver: () => false,
  };
  return { game: defineGame(rules), bout: () => ({ name: "toy", begin: () => referee }) };
}

test("a save that leaves something out is found", () => {
  const trial = trialOf({
    init: () => ({ x: 0, speed: 1 }),
    step: (state) => {
      state.x += state.speed++;
    },
    save: ({ x }) => ({ x }),
    load: ({ x }) => ({ x, speed: 1 }),
  });
  expect(() => soak(trial, "game after game", MINUTE)).toThrow("a game that went on from a save");
});

test("a leak is found, and one heavy moment is not taken for one", () => {
  const kept = [];
  const trial = trialOf({ init: () => ({}), step: () => void kept.push(new Uint8Array(4000)) });
  expect(() => soak(trial, "game after game", { ...MINUTE, weighings: 4 })).toThrow("the heap grew");
  expect(judgeHeap([...Array(11).fill(20e6), 90e6])).toEqual({ start: 20e6, end: 20e6 });
});
