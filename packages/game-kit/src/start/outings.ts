import type { ActionCommand, Seed } from "@gridcade/render-loop";
import type { Shared } from "../links/open-link.js";
import { pickOfToday, seedOfToday } from "../scores/days.js";
import type { Rival } from "../scores/rival.js";
import type { Save } from "../session/saves.js";
import { type Level, levelWith } from "./levels.js";
import { type Shell, slotOf } from "./shell.js";

export const DAILY = "daily";

/** What is played: a level of the list, the game of the day, or what a link holds. */
export interface Outing<Action extends string, Setup> {
  readonly slot: string;
  readonly fingerprint?: string;
  readonly level: Level<Setup> | undefined;
  /** A win counts for the level, and leads to the next. */
  readonly isListed?: boolean;
  readonly rival?: Rival<ActionCommand<Action>, Setup>;
  newGame(): { setup: Setup | undefined; seed?: Seed } | undefined;
  continues?(save: Save): boolean;
}

type Offer<Setup> = Pick<Shell<never, never, Setup, never>, "levels" | "setup">;

export function listedOuting<Setup>({ levels, setup }: Offer<Setup>, id: string | undefined): Outing<never, Setup> {
  const level = levels.find((each) => each.id === id);
  const newGame = (): ReturnType<Outing<never, Setup>["newGame"]> =>
    levels.length > 0 ? level && { setup: level.setup } : { setup };
  return { ...slotOf(level), level, isListed: true, newGame };
}

export function dailyOuting<Setup>({ levels, setup }: Offer<Setup>): Outing<never, Setup> {
  return {
    slot: DAILY,
    level: pickOfToday(levels),
    newGame: () => ({ setup: pickOfToday(levels)?.setup ?? setup, seed: seedOfToday() }),
    continues: ({ seed }) => seed === seedOfToday(),
  };
}

export function linkedOuting<Action extends string, Setup>(
  { levels }: Offer<Setup>,
  { slot, setup, seed, rival }: Shared<ActionCommand<Action>, Setup>,
): Outing<Action, Setup> {
  return { slot, rival, level: levelWith(levels, setup), newGame: () => ({ setup, seed }) };
}
