import * as z from "zod";
import type { GameEvent } from "../rules/events.js";
import {
  CARDS,
  CREATURE_KINDS,
  FLOCK_NAMES,
  MONSTER_KINDS,
  QUIRKS,
  RELICS,
  SHEPHERD,
  TRAP_KINDS,
  TRAPPER,
} from "../rules/kinds.js";
import type { SeatView } from "../rules/seat-view.js";

/** The numbers' own schema allows no larger floor. */
const LONGEST_SIDE = 64;
const MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE;

const THINGS = [
  ...TRAP_KINDS,
  "door",
  "chest",
  "food",
  "mushroom",
  "shrine",
  "cage",
  "stairs",
  "rubble",
  "lure",
] as const;
const INTENTS = [
  "idle",
  "wander",
  "obey",
  "fight",
  "shiny",
  "hungry",
  "panic",
  "sleep",
  "copy",
  "forgot",
  "alarm",
  "stuck",
  "hurry",
  "curious",
] as const;

const listOf = <Item extends z.ZodType>(item: Item, most = MOST_CELLS): z.ZodArray<Item> => z.array(item).max(most);
const whole = z.int().min(0);
/** Hearts, bites and blades are drawn one by one. */
const amount = z.number().min(-2000).max(2000);
const coordinate = whole.max(LONGEST_SIDE - 1);
const side = z.int().min(1).max(LONGEST_SIDE);
const die = z.int().min(1).max(6);
const name = z.string().max(64);
const [card, creatureKind, monsterKind] = [z.enum(CARDS), z.enum(CREATURE_KINDS), z.enum(MONSTER_KINDS)];
const relic = z.enum(RELICS);
const charges = whole.max(200);
const subject = z.enum([...THINGS, ...MONSTER_KINDS]);
const cause = z.enum([...subject.options, "hunger", "left-behind"]);
const roll = z.object({ value: die, knack: amount, luck: z.enum(["bad", "fair", "great"]) });
const floor = whole.min(1).max(20);
const yes = z.literal(true).optional();
const cells = listOf(whole.max(MOST_CELLS - 1));
const cell = z.object({ x: coordinate, y: coordinate });
const walker = cell.extend({
  fromX: coordinate,
  fromY: coordinate,
  stepped: whole,
  stride: whole,
  facing: z.literal([1, -1]),
});
const fighter = walker.extend({ id: whole, health: amount, maxHealth: amount });

export const seatSchema = z.literal([SHEPHERD, TRAPPER]);

const viewSchema = z.object({
  seat: seatSchema,
  tick: whole,
  outcome: z.enum(["playing", "escaped", "perished"]),
  floor,
  floors: floor,
  lesson: z.boolean(),
  width: side,
  height: side,
  cells: z.string().regex(/^[#. ]*$/),
  lit: listOf(z.int()),
  dice: listOf(die, 5),
  diceTaken: whole,
  creatures: listOf(
    fighter.extend({
      name,
      kind: creatureKind,
      quirk: z.enum(QUIRKS),
      belly: amount,
      blade: amount,
      intent: z.enum(INTENTS),
      working: cell.optional(),
      workLeft: whole.optional(),
      goal: cell.optional(),
      exploring: yes,
      below: z.boolean(),
    }),
  ),
  fallen: listOf(
    z.object({
      id: whole,
      name,
      kind: creatureKind,
      cause,
      tick: whole,
      floor: floor.optional(),
      die: roll.optional(),
    }),
  ),
  monsters: listOf(fighter.extend({ kind: monsterKind, asleep: z.boolean(), harm: amount, windUp: whole })),
  things: listOf(
    cell.extend({
      kind: z.enum(THINGS),
      uses: amount,
      hidden: yes,
      captive: creatureKind.optional(),
    }),
  ),
  boulders: listOf(walker),
  gas: cells,
  lastCall: z.number().optional(),
  choice: z
    .discriminatedUnion("of", [
      z.object({ of: z.literal("flock"), seconds: whole.optional() }),
      z.object({
        of: z.literal("relic"),
        seconds: whole.optional(),
        offers: listOf(z.object({ relic, charges }), RELICS.length),
      }),
    ])
    .optional(),
  relics: z.object({ charges: z.record(relic, charges), banked: die.optional() }).optional(),
  explore: yes,
  keepsCages: yes,
  wounds: listOf(z.object({ floor, cause, hearts: whole })).optional(),
  knock: z
    .object({ readyIn: whole, cooldown: whole, wakes: whole.max(LONGEST_SIDE), draws: whole.max(LONGEST_SIDE) })
    .optional(),
  hand: listOf(card).optional(),
  nextCard: z.number().optional(),
  clearance: whole.optional(),
  sites: z.record(card, cells).optional(),
}) satisfies z.ZodType<SeatView>;
const MEMBERS = Object.entries(viewSchema.shape) as [keyof SeatView, z.ZodType][];

/** What it shares with `sound`, an earlier view, is not looked at again: most of a view is as it was a tick ago. */
export function isView(value: unknown, sound?: SeatView): value is SeatView {
  const view: SeatView = Object(value);
  if (!MEMBERS.every(([key, schema]) => (sound && view[key] === sound[key]) || schema.safeParse(view[key]).success))
    return false;
  const { width, height, creatures, monsters, things, boulders } = view;
  return (
    view.cells.length === width * height &&
    [creatures, monsters, things, boulders].every((list) => list.every(({ x, y }) => x < width && y < height))
  );
}

const byCreature = cell.extend({ creature: whole });

export const eventsSchema: z.ZodType<GameEvent[]> = listOf(
  z.discriminatedUnion("type", [
    byCreature.extend({ type: z.literal("die"), on: subject, ...roll.shape }),
    byCreature.extend({
      type: z.literal(["door", "chest", "eat", "mushroom", "shrine", "cage", "dig", "disarm", "lure"]),
    }),
    byCreature.extend({ type: z.literal("prize"), prize: z.enum(["food", "heart", "blade", "heal", "recruit"]) }),
    byCreature.extend({ type: z.literal("hurt"), harm: amount }),
    byCreature.extend({ type: z.literal("death"), name, kind: creatureKind, quirk: z.enum(QUIRKS), cause }),
    byCreature.extend({ type: z.literal(["panic", "forget", "descend", "full"]) }),
    cell.extend({ type: z.literal("hit"), monster: monsterKind, harm: amount }),
    cell.extend({ type: z.literal(["slain", "wake", "breed"]), monster: monsterKind }),
    cell.extend({ type: z.literal("spot"), trap: z.enum(TRAP_KINDS) }),
    cell.extend({ type: z.literal([...TRAP_KINDS, "crash", "knock", "escaped", "perished"]) }),
    cell.extend({ type: z.literal(["draw", "place", "discard"]), card }),
    cell.extend({ type: z.literal("last-call"), seconds: z.number().min(0) }),
    cell.extend({ type: z.literal("halt"), found: subject.optional() }),
    cell.extend({ type: z.literal("muster"), flock: z.enum(FLOCK_NAMES) }),
    cell.extend({ type: z.literal("take"), relic }),
    cell.extend({ type: z.literal([...RELICS, "unbank"]), before: die, after: die }),
    cell.extend({ type: z.literal("floor"), floor: whole }),
  ]),
);
