import { MONSTER_KINDS, type MonsterKind } from "./numbers.js";
import type { Monster, State } from "./state.js";

/** Monsters are one flat list of numbers: a level may have tens of thousands out, and objects hash ten times slower. */
type Snapshot = Omit<State, "world" | "monsters"> & { readonly monsters: number[] };

const FIGURES = [
  "id",
  "x",
  "y",
  "previousX",
  "previousY",
  "health",
  "distance",
  "leg",
  "slowPercent",
  "slowTicks",
  "poisonPerSecond",
  "poisonTicks",
  "hitAt",
] as const satisfies readonly (keyof Monster)[];

export function snapshotOf({ world: _, monsters, ...rest }: State): Snapshot {
  const numbers: number[] = [];
  for (const monster of monsters) {
    numbers.push(MONSTER_KINDS.indexOf(monster.kind));
    for (const figure of FIGURES) numbers.push(monster[figure]);
  }
  return { ...rest, monsters: numbers };
}

export function restore(saved: unknown, { world }: State): State {
  const { monsters: numbers, ...rest } = saved as Snapshot;
  const monsters: Monster[] = [];
  for (let at = 0; at < numbers.length; at += 1 + FIGURES.length) {
    const figures = Object.fromEntries(FIGURES.map((figure, index) => [figure, numbers[at + 1 + index]]));
    monsters.push({ ...(figures as Omit<Monster, "kind">), kind: MONSTER_KINDS[numbers[at] as number] as MonsterKind });
  }
  return { ...rest, world, monsters };
}
