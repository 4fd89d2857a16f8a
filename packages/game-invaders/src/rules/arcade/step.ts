import { createRandom, type Seed } from "@gridcade/random";
import { runAttacks } from "./attacks.js";
import type { Battle } from "./battle.js";
import { flyBoss } from "./boss.js";
import { eraseBullets, moveBullets } from "./bullets.js";
import { drainCombo } from "./combo.js";
import { damageFoes } from "./damage.js";
import { endangerShips } from "./dangers.js";
import { flyFoes } from "./flight.js";
import { movePickups } from "./pickups.js";
import { advanceStage } from "./stages.js";
import { type Arcade, moveTo } from "./state.js";
import { moveShots } from "./weapons.js";

/** Before its first stage, which `beginStage` brings. */
export function createArcade(seed: Seed, ships: number): Arcade {
  return {
    plan: createRandom(seed, "plan"),
    unseen: [],
    stage: 0,
    clock: 0,
    motion: "sway",
    swoops: [],
    cargo: [],
    perfect: true,
    nextAttack: 0,
    rest: 0,
    freeze: 0,
    charge: 0,
    tally: { grazes: 0, closeKills: 0, bestCombo: 1 },
    armaments: Array.from({ length: ships }, () => ({ weapon: "laser", power: 0 })),
    boss: null,
    foes: [],
    bullets: [],
    shots: [],
    rays: [],
    pickups: [],
  };
}

/** All but the ships stands still, and then the sky is cleared of the enemy's fire. */
function standStill(battle: Battle): void {
  const { arcade } = battle;
  const { foes, bullets, shots, pickups } = arcade;
  for (const mover of [...foes, ...bullets, ...shots, ...pickups]) moveTo(mover, mover.x, mover.y);
  if (--arcade.freeze > 0) return;
  eraseBullets(battle);
  arcade.rays = [];
}

/** A tick, once the ships have moved and fired. */
export function stepArcade(battle: Battle): void {
  const { state, arcade } = battle;
  if (arcade.freeze > 0) {
    standStill(battle);
    return;
  }
  flyFoes(battle);
  if (state.lives === 0) {
    // The score is final. The enemy flies on behind the ending, and holds its fire.
    Object.assign(arcade, { clock: arcade.clock + 1, shots: [], pickups: [] });
    return;
  }
  flyBoss(battle);
  runAttacks(battle);
  moveBullets(battle);
  moveShots(battle);
  movePickups(battle);
  damageFoes(battle);
  // Before the ships are hit, so that a last life that is lost ends the tick's scoring.
  advanceStage(battle);
  drainCombo(battle);
  endangerShips(battle);
}
