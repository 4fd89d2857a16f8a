import type { ActionCommand } from "@gridcade/render-loop";
import * as z from "zod";

/** `steer` carries the `x` of a finger, which the ship heads for. */
export const ACTIONS = ["left", "right", "steer", "fire", "beam"] as const;

export type Action = (typeof ACTIONS)[number];
export type Command = ActionCommand<Action>;

export const commandSchema = z.object({ action: z.enum(ACTIONS), pressed: z.boolean(), x: z.number().optional() });
