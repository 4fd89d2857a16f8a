import { type Numbers, TOWER_KINDS, type TowerKind, type Track } from "./numbers.js";

export type TowerFigures = Record<Track, number>;

export const NEW_TOWER: Readonly<Record<Track, number>> = { damage: 0, rate: 0, range: 0, special: 0 };

function costsOf(numbers: Numbers, track: Track): readonly number[] {
  return track === "special" ? numbers.specialCosts : numbers.upgradeCosts;
}

export function figureOf(numbers: Numbers, kind: TowerKind, track: Track, level: number): number {
  const scale = numbers.towers[kind][track];
  // To hundredths, so that 8 + 1.2 * 5 is 14 and not a hair less.
  return Math.round((scale[0] + ((scale[1] - scale[0]) * level) / costsOf(numbers, track).length) * 100) / 100;
}

export function figuresOf(numbers: Numbers, kind: TowerKind, levels: Readonly<Record<Track, number>>): TowerFigures {
  const figure = (track: Track): number => figureOf(numbers, kind, track, levels[track]);
  return { damage: figure("damage"), rate: figure("rate"), range: figure("range"), special: figure("special") };
}

/** For each kind of tower, its figures with every track at level 0, then at level 1, and so on. */
export type FigureTable = ReadonlyMap<TowerKind, readonly TowerFigures[]>;

export function tabulateFigures(numbers: Numbers): FigureTable {
  const length = 1 + Math.max(numbers.upgradeCosts.length, numbers.specialCosts.length);
  const rowsOf = (kind: TowerKind): TowerFigures[] =>
    Array.from({ length }, (_, at) => figuresOf(numbers, kind, { damage: at, rate: at, range: at, special: at }));
  return new Map(TOWER_KINDS.map((kind) => [kind, rowsOf(kind)]));
}

/** Absent at the last level. */
export function upgradeCost(
  numbers: Numbers,
  tower: { readonly levels: Readonly<Record<Track, number>> },
  track: Track,
): number | undefined {
  return costsOf(numbers, track)[tower.levels[track]];
}

export function refundOf(numbers: Numbers, tower: { readonly spent: number }): number {
  return Math.floor((tower.spent * numbers.refundPercent) / 100);
}
