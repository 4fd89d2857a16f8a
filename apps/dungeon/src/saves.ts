import { dungeon } from "@gridcade/game-dungeon/rules";
import { createSaves } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "./app.js";
import { olderSaves } from "./older-saves.js";
import { seatingSchema } from "./progress.js";

/** There is one solo game. */
export const SLOT = "solo";

export const saves = createSaves(app.database, dungeon, {
  details: seatingSchema.extend({ floor: z.int(), seed: z.string() }),
  older: olderSaves(app.database),
});
