import type { Monster, Source, State } from "./state.js";

/** Takes health, and counts what the monster still had to lose. `tower` is an id, or 0 for a spell. */
export function wound({ tally }: State, monster: Monster, damage: number, source: Source, tower = 0): void {
  if (tally && monster.health > 0) {
    const dealt = Math.min(damage, monster.health);
    tally.sources[source] += dealt;
    if (tower > 0) tally.towers[tower] = (tally.towers[tower] ?? 0) + dealt;
  }
  monster.health -= damage;
}
