export const SHEPHERD = 0;
export const TRAPPER = 1;
export type Seat = typeof SHEPHERD | typeof TRAPPER;

export const CREATURE_KINDS = ["brute", "tinker", "glutton"] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

export const QUIRKS = ["greedy", "cowardly", "sleepy", "copycat"] as const;
export type Quirk = (typeof QUIRKS)[number];

/** The flocks that a shepherd chooses from. `FLOCKS` has their members. */
export const FLOCK_NAMES = ["motley", "brawlers", "tinkers", "gluttons"] as const;
export type FlockName = (typeof FLOCK_NAMES)[number];

/** Each bends the dice queue, by the command of its name. */
export const RELICS = ["reroll", "swap", "bank"] as const;
export type Relic = (typeof RELICS)[number];

/** A nest never moves or strikes: it breeds rats. */
export const MONSTER_KINDS = ["rat", "slime", "skeleton", "spider", "ogre", "nest"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** Hidden from the shepherd until spotted or sprung. */
export const TRAP_KINDS = ["snare", "pit", "gas", "boulder"] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

export const CARDS = [...TRAP_KINDS, "rubble", "lure", "nest"] as const;
export type Card = (typeof CARDS)[number];

/** What stands still on a cell. A cell holds one at most. */
export type ThingKind =
  TrapKind | "door" | "chest" | "food" | "mushroom" | "shrine" | "cage" | "stairs" | "rubble" | "lure";

/** What a creature's bubble shows. */
export type Intent =
  | "idle"
  | "wander"
  | "obey"
  | "fight"
  | "shiny"
  | "hungry"
  | "panic"
  | "sleep"
  | "copy"
  | "forgot"
  | "alarm"
  | "stuck"
  | "hurry"
  /** It goes to see what the trapper's knock was. */
  | "curious";

/** What a die comes to, once the creature's knack is added. High is always good for the creatures. */
export type Luck = "bad" | "fair" | "great";

export type Prize = "food" | "heart" | "blade" | "heal" | "recruit";

/** What a creature died of. */
export type Cause = ThingKind | MonsterKind | "hunger" | "left-behind";

export type Outcome = "playing" | "escaped" | "perished";

export function isTrap(kind: string): kind is TrapKind {
  return (TRAP_KINDS as readonly string[]).includes(kind);
}

export function isMonster(kind: string): kind is MonsterKind {
  return (MONSTER_KINDS as readonly string[]).includes(kind);
}
