import { dungeon } from "@gridcade/game-dungeon/rules";
import { createSaves } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "./app.js";
import { olderSaves } from "./older-saves.js";
import { seatingSchema } from "./progress.js";

/** The player's own game. The day's and each link's have slots apart, and so never replace it. */
export const SLOT = "solo";
export const DAILY_SLOT = "daily";

/** `coaching`: whether a lesson speaks. Without it, only a floor that teaches does. */
const details = seatingSchema.extend({ floor: z.int(), seed: z.string(), coaching: z.boolean().optional() });

export type Details = z.infer<typeof details>;

export const saves = createSaves(app.database, dungeon, {
  details,
  older: olderSaves(app.database),
});
