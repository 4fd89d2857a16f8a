/** In the order of their ids in a level, from 1. */
export const MONSTER_KINDS = [
  "scorpion",
  "mage",
  "mallet-ogre",
  "science-knight",
  "ogre-knight",
  "fool-knight",
  "blue-ogre",
  "stone-child",
  "ninja",
  "stone-giant",
] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** An id that the game does not know plays as the first monster. */
export function kindOf(id: number): MonsterKind {
  return MONSTER_KINDS[id - 1] ?? MONSTER_KINDS[0];
}

export const TOWER_KINDS = ["arrow", "bomb", "ice", "poison"] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export const TRACKS = ["damage", "rate", "range", "special"] as const;
export type Track = (typeof TRACKS)[number];

/** A figure at a track's first and last level; the steps between are even. */
type Scale = readonly [first: number, last: number];

/** Distances are in tiles, and times in seconds. A replay carries its own copy, so tuning these breaks none. */
export interface Numbers {
  readonly monsters: Record<MonsterKind, { health: number; speed: number; gold: number; flies: boolean }>;
  /** `special` is monsters pierced, a splash's radius, the percentage of slowing, or poison damage a second. */
  readonly towers: Record<TowerKind, { price: number; shotSpeed: number } & Record<Track, Scale>>;
  readonly upgradeCosts: readonly number[];
  readonly specialCosts: readonly number[];
  readonly refundPercent: number;
  readonly slowSeconds: number;
  readonly poisonSeconds: number;
  /** How far an arrow flies on past its target, and how near it must pass to another monster. */
  readonly pierceLength: number;
  readonly pierceRadius: number;
  readonly firstBreak: number;
  readonly laterBreak: number;
  /** For calling a wave early: gold for each second given up, and for each monster still on the board. */
  readonly earlyGoldPerSecond: number;
  readonly earlyGoldPerMonster: number;
  readonly treeShare: number;
  readonly shrubShare: number;
  readonly treeCost: number;
}

export const NUMBERS: Numbers = {
  monsters: {
    scorpion: { health: 5, speed: 1.2, gold: 5, flies: false },
    mage: { health: 25, speed: 2.4, gold: 10, flies: false },
    "mallet-ogre": { health: 50, speed: 1.8, gold: 15, flies: false },
    "science-knight": { health: 12, speed: 3, gold: 8, flies: false },
    "ogre-knight": { health: 40, speed: 1.8, gold: 15, flies: false },
    "fool-knight": { health: 60, speed: 1.44, gold: 17, flies: false },
    "blue-ogre": { health: 100, speed: 2.4, gold: 50, flies: false },
    "stone-child": { health: 150, speed: 1.2, gold: 50, flies: false },
    ninja: { health: 15, speed: 2.4, gold: 10, flies: true },
    "stone-giant": { health: 300, speed: 0.96, gold: 100, flies: false },
  },
  towers: {
    arrow: { price: 50, shotSpeed: 14, damage: [2, 7], rate: [3.3, 4], range: [3.6, 4.8], special: [0, 5] },
    bomb: { price: 60, shotSpeed: 8, damage: [8, 14], rate: [2.5, 3.4], range: [2.4, 3.6], special: [0, 1.8] },
    ice: { price: 70, shotSpeed: 10, damage: [5, 10], rate: [2.5, 3.2], range: [1.8, 3], special: [40, 65] },
    poison: { price: 80, shotSpeed: 9, damage: [6, 12], rate: [2.5, 3.2], range: [1.8, 3], special: [2, 8] },
  },
  upgradeCosts: [30, 50, 80, 100, 120],
  specialCosts: [50, 80, 100, 120, 150],
  refundPercent: 70,
  slowSeconds: 5,
  poisonSeconds: 3,
  pierceLength: 3,
  pierceRadius: 0.5,
  firstBreak: 20,
  laterBreak: 5,
  earlyGoldPerSecond: 1,
  earlyGoldPerMonster: 1,
  treeShare: 0.1,
  shrubShare: 0.4,
  treeCost: 20,
};

export const SPELLS = ["meteor", "frost"] as const;
export type Spell = (typeof SPELLS)[number];

interface Aimed {
  readonly cooldown: number;
  readonly radius: number;
}

export interface SpellNumbers {
  /** It deals `damage`, and a share of each monster's full health, so that it counts on any level. */
  readonly meteor: Aimed & Readonly<Record<"fallSeconds" | "damage" | "healthShare" | "bossShare", number>>;
  readonly frost: Aimed & { readonly seconds: number };
}

export const SPELL_NUMBERS: SpellNumbers = {
  meteor: { cooldown: 40, radius: 1.5, fallSeconds: 1, damage: 20, healthShare: 0.25, bossShare: 0.08 },
  frost: { cooldown: 30, radius: 1.8, seconds: 2.5 },
};

/** Health that suits a level: `base`, and `perGold` for each piece of gold that the level gives. */
export interface Strength {
  readonly base: number;
  readonly perGold: number;
}

export interface HardNumbers {
  /** One walker in `every` wears it. `through` is the share of each tower's blow that it lets by, and `bounty` multiplies its gold. */
  readonly armour: { readonly every: number; readonly bounty: number; readonly through: Record<TowerKind, number> };
  readonly boss: {
    readonly health: Strength;
    readonly lives: number;
    readonly escort: number;
    readonly stompSeconds: number;
    readonly stompRadius: number;
    readonly stunSeconds: number;
  };
}

export const HARD: HardNumbers = {
  armour: { every: 2, bounty: 1.4, through: { arrow: 0.25, bomb: 0.25, ice: 1, poison: 1 } },
  boss: {
    health: { base: 900, perGold: 0.8 },
    lives: 10,
    escort: 6,
    stompSeconds: 5,
    stompRadius: 2.2,
    stunSeconds: 2,
  },
};

export interface EndlessNumbers {
  /** The health of the first wave after the level's own. */
  readonly firstHealth: Strength;
  /** From each wave's health to the next's. */
  readonly growth: number;
  /** Far more than any defence lives to see. */
  readonly waves: number;
}

export const ENDLESS: EndlessNumbers = { firstHealth: { base: 800, perGold: 0.6 }, growth: 1.2, waves: 200 };

/** Lives count only in a win, as does gold, at a point a piece. */
export const POINTS = { kill: 10, wave: 100, life: 250 } as const;

export const TICKS_PER_SECOND = 60;

/** The same numbers with every monster's health multiplied. */
export function withTougherMonsters(numbers: Numbers, factor: number): Numbers {
  const rows = Object.entries(numbers.monsters).map(([kind, row]) => [kind, { ...row, health: row.health * factor }]);
  return { ...numbers, monsters: Object.fromEntries(rows) as Numbers["monsters"] };
}
