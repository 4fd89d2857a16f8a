import { MONSTER_KINDS, type MonsterKind } from "./numbers.js";
import type { Monster, State } from "./state.js";
import { RANKS } from "./waves.js";
import type { World } from "./world.js";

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

const hasExtras = ({ hard, endless, tally }: World): boolean => Boolean(hard ?? endless ?? tally);
/** The rank, toughness, windup and poisoner, which only options change. Without those they are not saved or hashed. */
const EXTRAS = 4;

export function snapshotOf({ world, monsters, ...rest }: State): Snapshot {
  const extras = hasExtras(world);
  const numbers: number[] = [];
  for (const monster of monsters) {
    numbers.push(MONSTER_KINDS.indexOf(monster.kind));
    for (const figure of FIGURES) numbers.push(monster[figure]);
    if (extras) numbers.push(RANKS.indexOf(monster.rank), monster.toughness, monster.windup, monster.poisonedBy);
  }
  return { ...rest, monsters: numbers };
}

export function restore(saved: unknown, { world }: State): State {
  const { monsters: numbers, ...rest } = saved as Snapshot;
  const length = 1 + FIGURES.length + (hasExtras(world) ? EXTRAS : 0);
  const monsters: Monster[] = [];
  for (let at = 0; at < numbers.length; at += length) {
    const figures = Object.fromEntries(FIGURES.map((figure, index) => [figure, numbers[at + 1 + index]]));
    const [rank = 0, toughness = 1, windup = 0, poisonedBy = 0] = numbers.slice(at + 1 + FIGURES.length, at + length);
    const kind = MONSTER_KINDS[numbers[at] as number] as MonsterKind;
    monsters.push({ ...figures, kind, rank: RANKS[rank], toughness, windup, poisonedBy } as Monster);
  }
  return { ...rest, world, monsters };
}
