import { createRandom, nextInt, type Random } from "@gridcade/random";
import type { Level, Spawn } from "@gridcade/tdl-parser";
import {
  type EndlessNumbers,
  type HardNumbers,
  kindOf,
  MONSTER_KINDS,
  type MonsterKind,
  type Numbers,
  type Strength,
} from "./numbers.js";
import type { Setup } from "./setup.js";

export const RANKS = ["plain", "armoured", "boss"] as const;
export type Rank = (typeof RANKS)[number];

/** A monster in a wave. Those of a level's file are plain, and have their kind's health. */
export interface Arrival extends Spawn {
  readonly rank?: Rank;
  readonly toughness?: number;
}

interface Theme {
  /** They come in turn. */
  readonly kinds: readonly MonsterKind[];
  readonly count: number;
  readonly delay: number;
  /** Its share of a wave's health: less for what is quick, tight or out of the bombs' reach. */
  readonly weight: number;
}

/** Each asks for another defence. Replays of endless games depend on this table and on its order. */
const THEMES: readonly Theme[] = [
  { kinds: ["scorpion"], count: 40, delay: 0.2, weight: 1.3 },
  { kinds: ["science-knight", "science-knight", "mage"], count: 27, delay: 0.35, weight: 0.8 },
  { kinds: ["ninja"], count: 24, delay: 0.45, weight: 0.45 },
  { kinds: ["ogre-knight", "mallet-ogre", "fool-knight"], count: 21, delay: 0.5, weight: 1.1 },
  { kinds: ["stone-giant", "stone-child", "stone-child"], count: 6, delay: 1.3, weight: 1.2 },
  { kinds: ["blue-ogre", "mage", "mage"], count: 12, delay: 0.7, weight: 0.8 },
  { kinds: ["fool-knight", "ninja", "scorpion", "ninja"], count: 28, delay: 0.35, weight: 0.9 },
];

const idOf = (kind: MonsterKind): number => MONSTER_KINDS.indexOf(kind) + 1;

/** All the gold that a level gives, which is the measure of the defence that can stand at its end. */
function purseOf({ money, waves }: Level, numbers: Numbers): number {
  let gold = money;
  for (const wave of waves) for (const { id } of wave) gold += numbers.monsters[kindOf(id)].gold;
  return gold;
}

const healthOf = ({ base, perGold }: Strength, purse: number): number => base + perGold * purse;

/** What multiplies the health of these monsters to make it `health` in all. It makes none weaker. */
function toughnessFor(health: number, kinds: readonly MonsterKind[], numbers: Numbers): number {
  const usual = kinds.reduce((sum, kind) => sum + numbers.monsters[kind].health, 0);
  return Math.max(1, Math.round((10 * health) / Math.max(1, usual)) / 10);
}

/** Every theme once, then every theme again in another order. */
function* shuffledThemes(random: Random): Generator<Theme, never> {
  for (;;) for (const left = [...THEMES]; left.length > 0; ) yield* left.splice(nextInt(random, 0, left.length - 1), 1);
}

function endlessWaves(endless: EndlessNumbers, purse: number, numbers: Numbers, seed: number): Arrival[][] {
  const themes = shuffledThemes(createRandom(seed, "endless"));
  let health = healthOf(endless.firstHealth, purse);
  return Array.from({ length: endless.waves }, () => {
    const { kinds, count, delay, weight } = themes.next().value;
    const pack = Array.from({ length: count }, (_, at) => kinds[at % kinds.length] as MonsterKind);
    const toughness = toughnessFor(health * weight, pack, numbers);
    health *= endless.growth;
    return pack.map((kind) => ({ id: idOf(kind), delay, toughness }));
  });
}

function withArmour(wave: readonly Arrival[], { armour }: HardNumbers, numbers: Numbers): Arrival[] {
  let walkers = 0;
  return wave.map((arrival) => {
    const wears = !arrival.rank && !numbers.monsters[kindOf(arrival.id)].flies && walkers++ % armour.every === 0;
    return wears ? { ...arrival, rank: "armoured" } : arrival;
  });
}

/** The boss leads, and the start of the level's last wave follows, to draw the towers' fire. */
function bossWave({ waves }: Level, { boss }: HardNumbers, purse: number, numbers: Numbers): Arrival[] {
  const toughness = toughnessFor(healthOf(boss.health, purse), ["stone-giant"], numbers);
  const escort = (waves.at(-1) as readonly Spawn[]).slice(0, boss.escort).map(({ id }) => ({ id, delay: 1 }));
  return [{ id: idOf("stone-giant"), delay: 1, toughness, rank: "boss" }, ...escort];
}

/** The level's waves; on hard, with armour from the second on and then the boss's; then the endless ones. */
export function wavesOf({ level, numbers, hard, endless }: Setup, seed: number): readonly (readonly Arrival[])[] {
  if (!hard && !endless) return level.waves;
  const purse = purseOf(level, numbers);
  const waves = [
    ...level.waves,
    ...(hard ? [bossWave(level, hard, purse, numbers)] : []),
    ...(endless ? endlessWaves(endless, purse, numbers, seed) : []),
  ];
  return hard ? waves.map((wave, index) => (index === 0 ? wave : withArmour(wave, hard, numbers))) : waves;
}
