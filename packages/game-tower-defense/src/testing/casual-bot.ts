import { chance, createRandom, pick, type Seed } from "@gridcade/random";
import { createRun } from "@gridcade/render-loop";
import { createBot } from "../bot/greedy-bot.js";
import { type Order, refusalOf } from "../rules/commands.js";
import { towerDefense } from "../rules/game.js";
import { TICKS_PER_SECOND, TOWER_KINDS, TRACKS } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import { surveySites } from "../rules/sites.js";

/** The seconds that a whim takes, at the greatest skill and at none. */
const PAUSE = { least: 1, most: 30 };
const UPGRADE_SHARE = 0.3;
/** How many things it thinks of before it waits for more gold. */
const IDEAS = 5;

/**
 * Whether a casual player wins. With a `skill` of 1 it is the greedy bot. With less, more of its purchases are whims,
 * and slower ones: any upgrade, or any tower on any tile near the road. The generator never plays it.
 */
export function casualWins(setup: Setup, skill: number, seed: Seed): boolean {
  const random = createRandom(seed, "casual");
  const run = createRun(towerDefense, { setup });
  const sites = surveySites(run.state.world, 2);
  const greedy = createBot();
  const care = skill * skill * skill;
  const pause = Math.round(TICKS_PER_SECOND * (PAUSE.least + (PAUSE.most - PAUSE.least) * (1 - skill) * (1 - skill)));

  function idea(): Order {
    const { towers } = run.state;
    const upgrading = towers.length > 0 && chance(random, UPGRADE_SHARE);
    const { x, y } = upgrading ? pick(random, towers) : pick(random, sites);
    if (upgrading) return { type: "upgrade", x, y, track: pick(random, TRACKS) };
    return { type: "build", x, y, tower: pick(random, TOWER_KINDS) };
  }

  function whim(): Order[] {
    const ideas = run.tick % pause === 0 ? Array.from({ length: IDEAS }, idea) : [];
    return ideas.filter((order) => !refusalOf(run.state, order)).slice(0, 1);
  }

  for (let careful = chance(random, care); run.state.outcome === "playing"; ) {
    const orders = careful ? greedy.sample(run.state, run.tick) : whim();
    run.step(orders);
    if (orders.length > 0) careful = chance(random, care);
  }
  return run.state.outcome === "won";
}
