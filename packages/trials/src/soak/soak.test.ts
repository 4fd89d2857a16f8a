import { assertSound, check } from "@gridcade/playtest";
import { defineGame } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { SOAKABLES } from "./games.js";
import { judgeHeap } from "./heap.js";
import { soak } from "./soak.js";

const firstOf = ({ levels }) => Object.values(levels())[0];

test.each(Object.keys(SOAKABLES))("check finds nothing in %s", (name) => {
  const { game, bots } = SOAKABLES[name];
  expect(check(game, { setup: firstOf(SOAKABLES[name]), bots, budget: 60_000 }).findings).toEqual([]);
});

test.each([
  ["tower-defense", (state) => state.time === 20 && state.lives++, "no life is gained"],
  ["egg-hunter", (state) => state.time === 50 && state.player.eggs++, "eggs carried, warming or hatched"],
  [
    "invaders",
    (state) => state.lasers.length > 0 && Object.assign(state, { sinceFired: Number.NaN }),
    "state.sinceFired is NaN",
  ],
  ["dungeon", (state) => state.tick === 20 && state.creatures.pop(), "creatures living or fallen"],
])("a fault planted in %s is found", (name, plant, message) => {
  const { game, bots } = SOAKABLES[name];
  const step = (state, commands, emit) => {
    game.step(state, commands, emit);
    plant(state);
  };
  expect(() => assertSound({ ...game, step }, { setup: firstOf(SOAKABLES[name]), bots, budget: 10_000 })).toThrow(
    message,
  );
});

describe("beyond check, a soak", () => {
  const options = { budget: 10_000, seed: "test", weighings: 4 };
  const toy = (scene) => ({
    game: defineGame({ init: () => ({ x: 0 }), step: (state, _, emit) => emit(state.x++), moves: () => [[]] }),
    bots: () => [],
    scene: () => ({ onEvent() {}, draw: (surface) => surface.rect(0, 0, 1, 1, "#fff"), ...scene }),
  });

  test("finds a leak, and does not take one heavy moment for one", () => {
    const kept = [];
    expect(() => soak(toy({ onEvent: () => kept.push(new Uint8Array(10_000)) }), null, options)).toThrow(
      "the heap grew",
    );
    expect(judgeHeap([...Array(11).fill(20e6), 90e6])).toEqual({ start: 20e6, end: 20e6 });
  });

  test("finds what cannot be drawn", () => {
    const draw = (surface, { x }) => surface.circle(1 / (x - 900), 0, 1, "#fff");
    expect(() => soak(toy({ draw }), null, options)).toThrow("tick 900: the arguments of a circle.0 is Infinity");
  });
});
