import * as z from "zod";
import { CARDS, type Seat, SHEPHERD, TRAPPER } from "./kinds.js";
import { MOST_CREATURES } from "./numbers.js";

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
  z.object({ type: z.literal("place"), card: z.enum(CARDS), x: coordinate, y: coordinate }),
  z.object({ type: z.literal("discard"), card: z.enum(CARDS) }),
]);

export type Command = z.infer<typeof commandSchema>;

/** The one seat that may give a command. */
export function seatOf({ type }: Command): Seat {
  return type === "order" ? SHEPHERD : TRAPPER;
}
