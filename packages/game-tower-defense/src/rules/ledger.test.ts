import { chance, createRandom, pick } from "@gridcade/random";
import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { NUMBERS, setupFor, TRACKS, towerDefense } from "./index.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** From the table of prices, and not from what the tower says was spent. */
function costOf({ kind, levels }) {
  const costs = (track) => (track === "special" ? NUMBERS.specialCosts : NUMBERS.upgradeCosts);
  return NUMBERS.towers[kind].price + sum(TRACKS.flatMap((track) => costs(track).slice(0, levels[track])));
}

test.each([1, 2, 3, 4, 5])("gold, lives and monsters add up to what the events tell (seed %i)", (seed) => {
  const waves = "[(1,0)_(9,.2)_(8,.3)];[(7,0)_(4,0)_(10,1)];[(1,0)_(2,1)_(3,1)]";
  const { level } = arena({ MONEY: 600, LIFE: 20, PLANTS: 2, PATH: "4R2D3L3U", WAVES: waves }).state.world;
  const run = createRun(towerDefense, { setup: setupFor(level) });
  const { state } = run;
  const random = createRandom(seed);
  let [income, leaks] = [level.money, 0];
  while (state.outcome === "playing") {
    const standing = [...state.towers];
    for (const event of run.step(chance(random, 0.05) ? pick(random, towerDefense.moves(state, 0)) : [])) {
      if (event.type === "died") income += NUMBERS.monsters[event.monster].gold;
      else if (event.type === "wave-called") income += event.gold;
      else if (event.type === "leaked") leaks++;
      else if (event.type === "sold") {
        const cost = costOf(standing.find(({ x, y }) => x === event.x && y === event.y));
        income -= cost - Math.floor((cost * NUMBERS.refundPercent) / 100);
      }
    }
    const gold = income - sum(state.towers.map(costOf)) - state.felled.length * NUMBERS.treeCost;
    expect([state.gold, state.lives]).toEqual([gold, level.life - leaks]);
  }
  expect(state.kills + leaks).toBe(level.waves.flat().length);
});
