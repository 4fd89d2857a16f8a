import { kindOf } from "../rules/monsters.js";
import type { MonsterKind, TowerKind } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import type { TowerFigures } from "../rules/tower-figures.js";

const WAVES_AHEAD = 2;

/** What is coming: each kind's share of the danger, and how many monsters stand on a tile of road. */
export interface Threat {
  readonly shares: readonly { readonly health: number; readonly flies: boolean; readonly share: number }[];
  readonly crowding: number;
}

export function threatOf({ world, waves }: State): Threat {
  const first = waves.phase === "break" ? waves.started : Math.max(0, waves.started - 1);
  const danger = new Map<MonsterKind, number>();
  let total = 0;
  let count = 0;
  let tiles = 1;
  for (const wave of world.level.waves.slice(first, first + WAVES_AHEAD)) {
    for (const { id, delay } of wave) {
      const { health, speed } = world.numbers.monsters[kindOf(id)];
      danger.set(kindOf(id), (danger.get(kindOf(id)) ?? 0) + health * speed);
      total += health * speed;
      count++;
      tiles += Math.min(delay, 2) * speed;
    }
  }
  const shares = [...danger].map(([kind, part]) => ({ ...world.numbers.monsters[kind], share: part / total }));
  return { shares, crowding: Math.min(4, count / tiles) };
}

/** Slowing does not add up, so each ice tower is worth less than the one before. */
export function iceWorth({ towers }: State): number {
  return 0.5 + 1.5 / (1 + towers.filter(({ kind }) => kind === "ice").length);
}

/** A rough figure for the useful damage that a tower deals each second, its special included. */
export function firepower(kind: TowerKind, { damage, rate, special }: TowerFigures, threat: Threat): number {
  const half = Math.floor(damage / 2);
  let perShot = 0;
  for (const { health, flies, share } of threat.shares) {
    // The part of a last blow that goes beyond the monster's health is wasted.
    if (kind !== "bomb" || !flies) perShot += (share * health) / Math.ceil(health / damage);
  }
  switch (kind) {
    case "arrow":
      return rate * (perShot + half * Math.min(special, threat.crowding));
    case "bomb":
      return rate * (perShot + half * special * 2 * threat.crowding);
    case "ice":
      return rate * perShot * (1 + special / (100 - special));
    case "poison":
      return rate * perShot + special * 1.5;
  }
}
