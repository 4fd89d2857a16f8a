import * as z from "zod";
import {
  CREATURE_KINDS,
  type CreatureKind,
  FLOCK_NAMES,
  type FlockName,
  QUIRKS,
  type Quirk,
  RELICS,
  type Relic,
} from "./kinds.js";
import { MOST_CREATURES, NUMBERS, type Numbers, numbersSchema } from "./numbers.js";

/** One of a flock that the shepherd may choose. */
export interface Member {
  readonly kind: CreatureKind;
  /** Without one, it is drawn. */
  readonly quirk?: Quirk;
  /** More, or fewer, than its kind has. */
  readonly hearts?: number;
  /** What it adds to the harm that its blows do. */
  readonly blade?: number;
}

/** Each optional member is a rule that is off without it. `setupFor` turns them all on. */
export interface Setup {
  readonly numbers: Numbers;
  /** Without one, no card is dealt. */
  readonly trapper: boolean;
  /** The first floor teaches. */
  readonly lesson: boolean;
  /** The strength of the bot in the other seat, for a link to pass on. The rules do not read it. */
  readonly rival?: string;
  /** The flocks to choose from. Unless one is `chosen`, the match opens on that choice. */
  readonly muster?: { readonly flocks: Readonly<Record<FlockName, readonly Member[]>>; readonly chosen?: FlockName };
  /** Each floor after the first opens on a choice of relic. These are the charges that each is filled to; 0 is not offered. */
  readonly relics?: Readonly<Record<Relic, number>>;
  /** After so long, a choice is made for the shepherd. Without it, the match waits. */
  readonly choiceSeconds?: number;
  /** The shepherd has the `explore` command. */
  readonly explore?: boolean;
  /** The trapper has the `knock` command. */
  readonly knock?: {
    /** Its cooldown. */
    readonly seconds: number;
    /** In cells: how near a monster must be to wake, and an idle creature to come. */
    readonly wakes: number;
    readonly draws: number;
    /** The seconds by which a knock that wakes a monster brings the next card nearer. */
    readonly hastens: number;
  };
  /** Wounds are counted, and the fallen have their floor and their die: see `postMortem`. */
  readonly chronicle?: boolean;
  /** A cage stays shut, and takes no die, while the flock is full. */
  readonly keepsCages?: boolean;
}

const memberSchema = z.object({
  kind: z.enum(CREATURE_KINDS),
  quirk: z.enum(QUIRKS).optional(),
  hearts: z.int().min(-9).max(9).optional(),
  blade: z.int().min(0).max(9).optional(),
});
const reach = z.int().min(0).max(64);

export const setupSchema: z.ZodType<Setup> = z.object({
  numbers: numbersSchema,
  trapper: z.boolean(),
  lesson: z.boolean(),
  rival: z.string().max(16).optional(),
  muster: z
    .object({
      flocks: z.record(z.enum(FLOCK_NAMES), z.array(memberSchema).min(1).max(MOST_CREATURES)),
      chosen: z.enum(FLOCK_NAMES).optional(),
    })
    .optional(),
  relics: z.record(z.enum(RELICS), z.int().min(0).max(9)).optional(),
  choiceSeconds: z.number().min(0.1).max(600).optional(),
  explore: z.boolean().optional(),
  knock: z
    .object({ seconds: z.number().min(0.1).max(600), wakes: reach, draws: reach, hastens: z.number().min(0).max(10) })
    .optional(),
  chronicle: z.boolean().optional(),
  keepsCages: z.boolean().optional(),
});

const times = (count: number, member: Member): Member[] => new Array(count).fill(member);

export const FLOCKS: Readonly<Record<FlockName, readonly Member[]>> = {
  motley: NUMBERS.flock.map((kind) => ({ kind })),
  brawlers: [...times(4, { kind: "brute" }), ...times(2, { kind: "glutton", hearts: -1 })],
  tinkers: [{ kind: "brute", hearts: 2 }, ...times(4, { kind: "tinker", blade: 1 }), { kind: "glutton" }],
  gluttons: [{ kind: "brute", hearts: 1 }, { kind: "tinker" }, ...times(4, { kind: "glutton", quirk: "greedy" })],
};

/** The charges that a relic is filled to when it is taken. */
export const CHARGES: Readonly<Record<Relic, number>> = { reroll: 1, swap: 1, bank: 2 };

export const KNOCK: NonNullable<Setup["knock"]> = { seconds: 6, wakes: 1, draws: 5, hastens: 1 };

const CHOICE_SECONDS = 20;

export interface SetupChoices {
  readonly numbers?: Numbers;
  /** True by default. */
  readonly trapper?: boolean;
  readonly lesson?: boolean;
  /** Without one, the match opens on the shepherd's choice; a lesson takes the motley flock. */
  readonly flock?: FlockName;
  /** True by default, as a room needs. With false a choice waits for ever, for one who plays alone. */
  readonly timed?: boolean;
}

/** Today's game, with every rule on. `setupFor()` is a room's. */
export function setupFor(choices: SetupChoices = {}): Setup {
  const { numbers = NUMBERS, trapper = true, lesson = false, timed = true } = choices;
  const chosen = choices.flock ?? (lesson ? "motley" : undefined);
  const flocks = { ...FLOCKS, motley: numbers.flock.map((kind) => ({ kind })) };
  return {
    numbers,
    trapper,
    lesson,
    muster: { flocks, ...(chosen && { chosen }) },
    relics: CHARGES,
    ...(timed && { choiceSeconds: CHOICE_SECONDS }),
    explore: true,
    knock: KNOCK,
    chronicle: true,
    keepsCages: true,
  };
}
