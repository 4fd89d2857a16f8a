import { earlyBonus } from "../rules/commands.js";
import { TOWER_KINDS } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { hasGrass } from "../rules/terrain.js";

/** Why no tower can ever stand, if that is sure. Every monster then costs a life. */
export function whyNoTower(start: State): string | undefined {
  const { numbers, level } = start.world;
  if (!hasGrass(start.world)) return "there is no tile to build on";
  // With a second wave there is gold to be had by calling it.
  if (level.waves.length > 1) return undefined;
  const gold = start.gold + earlyBonus(start);
  const price = Math.min(...TOWER_KINDS.map((kind) => numbers.towers[kind].price));
  return gold < price ? `there is ${gold} gold at most, and the cheapest tower costs ${price}` : undefined;
}
