import { invaders, NUMBERS, NUMBERS_FOR_TWO, type Numbers } from "@gridcade/game-invaders/rules";
import { createSaves, randomSeed } from "@gridcade/game-kit";
import type { Seed } from "@gridcade/render-loop";
import * as z from "zod";
import { app } from "./app.js";

export const SLOT = "game";
export const SLOT_FOR_TWO = "two-ships";
const DAY = "day-";

/** `scoreId` names the game's one entry in the high scores, however often it is continued. */
const details = z.object({ scoreId: z.string(), score: z.int() });
export type Details = z.infer<typeof details>;
export const saves = createSaves(app.database, invaders, { details });

export const isDaily = (seed: Seed): boolean => String(seed).startsWith(DAY);

let nextIsDaily = false;

/** A game in progress is set aside, with an Undo. */
export function startNew(daily: boolean): void {
  nextIsDaily = daily;
  saves.startNew(SLOT);
  app.go("play");
}

export function startNewForTwo(): void {
  saves.startNew(SLOT_FOR_TWO);
  app.go("two");
}

export function newGame(forTwo: boolean): { setup: Numbers; seed: string; details: Details } {
  // By the date in Greenwich, so that everyone plays the same game.
  const seed = nextIsDaily && !forTwo ? DAY + new Date().toISOString().slice(0, 10) : randomSeed();
  return {
    setup: forTwo ? NUMBERS_FOR_TWO : NUMBERS,
    seed,
    details: { scoreId: `${Date.now()}-${randomSeed()}`, score: 0 },
  };
}
