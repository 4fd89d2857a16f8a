import * as z from "zod";
import { CARDS, FLOCK_NAMES, RELICS, type Seat, SHEPHERD, TRAPPER } from "./kinds.js";
import { DICE_SHOWN, MOST_CREATURES } from "./numbers.js";

const coordinate = z.int().min(0).max(255);
const id = z.int().min(1).max(1_000_000);

export const commandSchema = z.discriminatedUnion("type", [
  /** Points creatures at a cell, and so at what is on it; or at a monster, wherever it goes. */
  z.object({
    type: z.literal("order"),
    creatures: z.array(id).min(1).max(MOST_CREATURES),
    x: coordinate,
    y: coordinate,
    monster: id.optional(),
  }),
  /** They go on into the nearest dark, until a `halt` event. Any other order ends it. */
  z.object({ type: z.literal("explore"), creatures: z.array(id).min(1).max(MOST_CREATURES) }),
  /** Answers a view's `choice` of flock. */
  z.object({ type: z.literal("muster"), flock: z.enum(FLOCK_NAMES) }),
  /** Answers a view's `choice` of relic. It is filled to its charges, and the others keep theirs. */
  z.object({ type: z.literal("take"), relic: z.enum(RELICS) }),
  /** For a charge, the next die is rolled again. */
  z.object({ type: z.literal("reroll") }),
  /** For a charge, the next die changes places with `dice[place]`. Two that are equal cost nothing. */
  z.object({
    type: z.literal("swap"),
    place: z
      .int()
      .min(1)
      .max(DICE_SHOWN - 1),
  }),
  /** For a charge, the next die leaves the queue for the bank, which holds one. */
  z.object({ type: z.literal("bank") }),
  /** At no charge, the banked die goes to the head of the queue. */
  z.object({ type: z.literal("unbank") }),
  /** The trapper's noise, on any cell: it wakes monsters and draws idle creatures. `hearersOf` says which. */
  z.object({ type: z.literal("knock"), x: coordinate, y: coordinate }),
  z.object({ type: z.literal("place"), card: z.enum(CARDS), x: coordinate, y: coordinate }),
  z.object({ type: z.literal("discard"), card: z.enum(CARDS) }),
]);

export type Command = z.infer<typeof commandSchema>;

/** The one seat that may give a command. */
export function seatOf({ type }: Command): Seat {
  return type === "place" || type === "discard" || type === "knock" ? TRAPPER : SHEPHERD;
}
