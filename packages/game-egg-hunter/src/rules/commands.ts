import type { ActionCommand } from "@gridcade/render-loop";
import * as z from "zod";

export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export type Command =
  /** `act` says yes to a question, lands, takes off, stops a train or steps out. */
  | ActionCommand<(typeof DIRECTIONS)[number] | "act">
  | { readonly action: "go-to"; readonly x: number; readonly y: number }
  | { readonly action: "decline" };

export const commandSchema = z.union([
  z.object({ action: z.enum([...DIRECTIONS, "act"]), pressed: z.boolean() }),
  z.object({ action: z.literal("go-to"), x: z.int32(), y: z.int32() }),
  z.object({ action: z.literal("decline") }),
]);
