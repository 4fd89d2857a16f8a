import { invaders } from "@gridcade/game-invaders/rules";
import { createSaves, randomSeed, seedOfToday } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "./app.js";
import { ALL_VARIANTS, chosenMode, MODES, modeOf, type Variant } from "./modes.js";
import { highScores } from "./scores.js";

/** `scoreId` names the game's one entry in the high scores, however often it is continued. */
const details = z.object({ scoreId: z.string(), score: z.int() });
export type Details = z.infer<typeof details>;
export const saves = createSaves(app.database, invaders, { details });

let nextIsDaily = false;

/** A game in progress is set aside, with an Undo. */
export function startNew({ slot, route }: Variant, isDaily = false): void {
  nextIsDaily = isDaily;
  saves.startNew(slot);
  app.go(route);
}

export function takeSeed(): string {
  const seed = nextIsDaily ? seedOfToday() : randomSeed();
  nextIsDaily = false;
  return seed;
}

export const newDetails = (): Details => ({ scoreId: `${Date.now()}-${randomSeed()}`, score: 0 });

/** The title opens on the mode of the latest save or high score. */
export async function chooseLatestMode(): Promise<void> {
  const saved = (await saves.list()).flatMap(({ slot, at }) =>
    ALL_VARIANTS.filter((variant) => variant.slot === slot).map(({ setup }) => ({ mode: modeOf(setup), at })),
  );
  const scored = MODES.flatMap((mode) => highScores[mode].value.map(({ at }) => ({ mode, at })));
  const [latest] = [...saved, ...scored].sort((a, b) => b.at - a.at);
  if (latest) chosenMode.value = latest.mode;
}
