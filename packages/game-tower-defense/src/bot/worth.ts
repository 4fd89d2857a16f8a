import { kindOf, type TowerKind } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import type { TowerFigures } from "../rules/tower-figures.js";
import type { Arrival } from "../rules/waves.js";

const WAVES_AHEAD = 2;

interface Share {
  readonly health: number;
  readonly flies: boolean;
  readonly share: number;
  /** What its armour lets by. */
  readonly through?: Readonly<Record<TowerKind, number>>;
}

/** What is coming: each sort's share of the danger, and how many monsters stand on a tile of road. */
export interface Threat {
  readonly shares: readonly Share[];
  readonly crowding: number;
}

export function threatOf({ world, waves }: State): Threat {
  const first = waves.phase === "break" ? waves.started : Math.max(0, waves.started - 1);
  const sorts = new Map<string, { arrival: Arrival; danger: number }>();
  let total = 0;
  let count = 0;
  let tiles = 1;
  for (const wave of world.script.waves.slice(first, first + WAVES_AHEAD)) {
    for (const arrival of wave) {
      const { id, delay, rank, toughness = 1 } = arrival;
      const { health, speed } = world.numbers.monsters[kindOf(id)];
      const key = rank || toughness !== 1 ? `${kindOf(id)} ${rank} ${toughness}` : kindOf(id);
      const sort = sorts.get(key) ?? { arrival, danger: 0 };
      sorts.set(key, sort);
      sort.danger += health * toughness * speed;
      total += health * toughness * speed;
      count++;
      tiles += Math.min(delay, 2) * speed;
    }
  }
  const shares = [...sorts.values()].map(({ arrival: { id, rank, toughness = 1 }, danger }): Share => {
    const { health, flies } = world.numbers.monsters[kindOf(id)];
    const through = rank === "armoured" ? world.hard?.armour.through : undefined;
    return { health: health * toughness, flies, share: danger / total, through };
  });
  return { shares, crowding: Math.min(4, count / tiles) };
}

/** Slowing does not add up, so each ice tower is worth less than the one before. */
export function iceWorth({ towers }: State): number {
  return 0.5 + 1.5 / (1 + towers.filter(({ kind }) => kind === "ice").length);
}

/** A rough figure for the useful damage that a tower deals each second, its special included. */
export function firepower(kind: TowerKind, { damage, rate, special }: TowerFigures, threat: Threat): number {
  let perShot = 0;
  let turned = 0;
  for (const { health, flies, share, through } of threat.shares) {
    const passes = through?.[kind] ?? 1;
    turned += share * (1 - passes);
    // The part of a last blow that goes beyond the monster's health is wasted.
    if (kind !== "bomb" || !flies) perShot += (share * health) / Math.ceil(health / (damage * passes));
  }
  const half = Math.floor(damage / 2) * (1 - turned);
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
