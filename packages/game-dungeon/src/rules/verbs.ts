import { type CreatureKind, isTrap, type ThingKind } from "./kinds.js";

export const TARGETS = [
  "floor",
  "door",
  "chest",
  "food",
  "mushroom",
  "shrine",
  "cage",
  "monster",
  "trap",
  "rubble",
  "lure",
  "stairs",
] as const;

/** What a creature can be pointed at. */
export type Target = (typeof TARGETS)[number];

export interface Verb {
  readonly name: VerbName;
  readonly ticks: number;
  /** What is added to the die. A verb without one takes no die. */
  readonly knack?: number;
}

/** The one thing that each kind of creature does to each kind of thing: name, ticks, knack. */
const VERBS = {
  floor: { brute: ["walk", 0], tinker: ["walk", 0], glutton: ["walk", 0] },
  door: { brute: ["kick", 4], tinker: ["open", 3], glutton: ["lean", 12] },
  chest: { brute: ["smash", 6, -1], tinker: ["pick", 8, 1], glutton: ["rummage", 8, 0] },
  food: { brute: ["share", 8], tinker: ["cook", 8], glutton: ["gobble", 8] },
  mushroom: { brute: ["chomp", 4, 0], tinker: ["nibble", 4, 0], glutton: ["munch", 4, 0] },
  shrine: { brute: ["thump", 8, -1], tinker: ["polish", 8, 0], glutton: ["pray", 8, 1] },
  cage: { brute: ["bend", 8, 1], tinker: ["unlock", 8, 0], glutton: ["gnaw", 8, -1] },
  monster: { brute: ["bash", 0, 1], tinker: ["poke", 0, -1], glutton: ["bite", 0, 0] },
  trap: { brute: ["stomp", 6, -1], tinker: ["disarm", 8, 1], glutton: ["sit", 8, -1] },
  rubble: { brute: ["heave", 20], tinker: ["dig", 60], glutton: ["shove", 40] },
  lure: { brute: ["grab", 6, 0], tinker: ["inspect", 6, 1], glutton: ["lick", 6, 0] },
  stairs: { brute: ["descend", 0], tinker: ["descend", 0], glutton: ["descend", 0] },
} as const satisfies Record<Target, Record<CreatureKind, readonly [string, number, number?]>>;

export type VerbName = (typeof VERBS)[Target][CreatureKind][0];

export function targetOf(kind: ThingKind): Target {
  return isTrap(kind) ? "trap" : kind;
}

export function verbFor(kind: CreatureKind, target: Target): Verb {
  const [name, ticks, knack]: readonly [VerbName, number, number?] = VERBS[target][kind];
  return { name, ticks, knack };
}

const COOKS: Record<CreatureKind, number> = { tinker: 2, brute: 1, glutton: 0 };

/** Higher for the kind that a group had better send. Where it is the same for all, the nearest goes. */
export function aptitude(kind: CreatureKind, target: Target): number {
  if (target === "food") return COOKS[kind];
  const { knack, ticks } = verbFor(kind, target);
  return knack ?? -ticks;
}
