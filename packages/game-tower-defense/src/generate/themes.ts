import type { Spawn } from "@gridcade/tdl-parser";
import { MONSTER_KINDS, type MonsterKind, NUMBERS } from "../rules/numbers.js";

/** Monsters of one kind, within a wave. */
interface Group {
  /** The lightest first. The group takes the heaviest of which its health buys `least`. */
  readonly kinds: readonly MonsterKind[];
  readonly least: number;
  readonly most: number;
  /** Of the wave's health. */
  readonly share: number;
}

export interface Theme {
  readonly groups: readonly Group[];
  /** The groups walk among each other, and not one after the other. */
  readonly mixed?: true;
  /** Seconds between two monsters of a small wave. A large one closes ranks. */
  readonly gap: number;
}

const swarm = (share: number): Group => ({ kinds: ["scorpion", "science-knight", "mage"], least: 14, most: 30, share });
const runners = (share: number): Group => ({
  kinds: ["science-knight", "mage", "blue-ogre"],
  least: 5,
  most: 24,
  share,
});
const fliers = (share: number): Group => ({ kinds: ["ninja"], least: 1, most: 28, share });
const soldiers = (share: number): Group => ({
  kinds: ["scorpion", "mage", "ogre-knight", "fool-knight"],
  least: 4,
  most: 24,
  share,
});
const brutes = (share: number): Group => ({
  kinds: ["ogre-knight", "mallet-ogre", "blue-ogre"],
  least: 3,
  most: 24,
  share,
});
const tanks = (share: number): Group => ({ kinds: ["fool-knight", "stone-child"], least: 2, most: 16, share });
const giants = (share: number): Group => ({ kinds: ["stone-child", "stone-giant"], least: 1, most: 30, share });

export const THEMES = {
  scouts: { groups: [{ kinds: ["scorpion", "science-knight"], least: 8, most: 14, share: 1 }], gap: 1 },
  patrol: {
    groups: [
      { ...swarm(0.6), most: 10 },
      { ...runners(0.4), most: 6 },
    ],
    gap: 0.9,
  },
  swarm: { groups: [swarm(1)], gap: 0.35 },
  sprint: { groups: [runners(1)], gap: 0.6 },
  fliers: { groups: [fliers(1)], gap: 0.6 },
  airCover: { groups: [soldiers(0.65), fliers(0.35)], mixed: true, gap: 0.6 },
  column: { groups: [soldiers(1)], gap: 0.8 },
  brutes: { groups: [brutes(0.75), swarm(0.25)], mixed: true, gap: 0.6 },
  // The towers aim at the slow ones in front while the quick ones catch up.
  shield: { groups: [tanks(0.65), runners(0.35)], gap: 0.8 },
  giantsAndRunners: { groups: [giants(0.7), runners(0.3)], gap: 0.8 },
  giantsAndFliers: { groups: [giants(0.8), fliers(0.2)], gap: 0.8 },
  lastStand: { groups: [swarm(0.1), brutes(0.25), giants(0.65)], gap: 0.6 },
} as const satisfies Record<string, Theme>;

const FIRST_DELAY = 0.5;
const BETWEEN_GROUPS = 2;

function idsOf({ kinds, least, most, share }: Group, waveHealth: number): number[] {
  const countOf = (kind: MonsterKind): number => Math.round((waveHealth * share) / NUMBERS.monsters[kind].health);
  const kind = kinds.findLast((heavier) => countOf(heavier) >= least) ?? (kinds[0] as MonsterKind);
  return Array<number>(Math.min(most, Math.max(1, countOf(kind)))).fill(MONSTER_KINDS.indexOf(kind) + 1);
}

/** Spreads each group evenly over the whole. */
function mingle(groups: readonly number[][]): number[] {
  const placed = groups.flatMap((ids) => ids.map((id, index) => ({ id, at: (index + 0.5) / ids.length })));
  return placed.sort((a, b) => a.at - b.at).map(({ id }) => id);
}

/**
 * A wave of the theme whose monsters have about so much health between them, as far as the theme's numbers go,
 * and come out within about `seconds`.
 */
export function waveOf({ groups, mixed, gap }: Theme, health: number, seconds: number): Spawn[] {
  const ids = groups.map((group) => idsOf(group, health));
  // In twentieths of a second, which read well in a file.
  const delay = Math.max(2, Math.round(20 * Math.min(gap, seconds / ids.flat().length))) / 20;
  return (mixed ? [mingle(ids)] : ids).flatMap((group, order) =>
    group.map((id, index) => ({ id, delay: index > 0 ? delay : order > 0 ? BETWEEN_GROUPS : FIRST_DELAY })),
  );
}
