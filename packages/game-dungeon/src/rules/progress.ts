import type { State } from "./state.js";
import { indexOf } from "./walking.js";

/** In steps toward the stairs. */
const WORTH = { floor: 10_000, heart: 4, wound: 6, goneDown: 20 } as const;

/** How near the flock is to getting out: its floor, then its health, the way left, and the guardian that bars it. */
export function flockProgress({ floor, ground, creatures, outcome }: State): number {
  if (creatures.length === 0) return 0;
  let [hearts, steps] = [0, 0];
  for (const creature of creatures) {
    hearts += creature.health;
    steps += creature.below ? -WORTH.goneDown : (ground.toExit[indexOf(ground, creature)] as number);
  }
  const guardian = floor.monsters.find((monster) => monster.guardian)?.health ?? 0;
  const floors = floor.number + (outcome === "escaped" ? 1 : 0);
  return floors * WORTH.floor + hearts * WORTH.heart - guardian * WORTH.wound - steps / creatures.length;
}
