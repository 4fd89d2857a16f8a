import { playtest } from "@gridcade/playtest";
import { type CommandRun, defineGame, type Seed } from "@gridcade/render-loop";
import type { AnyGame } from "./edition.js";

/** The moment to search from. It survives `postMessage`. */
export interface BotTask {
  readonly setup: unknown;
  readonly seed: Seed;
  readonly saved: unknown;
}

export interface BotWin {
  readonly commands: readonly CommandRun<object>[];
  readonly ticks: number;
}

/** `spent` is a share of the budget. */
export type BotNews = { readonly spent: number } | { readonly win: BotWin } | { readonly failure: string };

/** Searches for a win from a moment, on the calling thread. The last that it tells is a win or a failure. */
export function searchFrom(rules: AnyGame, { setup, seed, saved }: BotTask, tell: (news: BotNews) => void): void {
  const game = defineGame(rules);
  const init: AnyGame["init"] = (...given) => game.load(structuredClone(saved), game.init(...given));
  try {
    const { verdict, reason, commands, ticks } = playtest(
      { ...game, init },
      { setup, seed, onProgress: ({ spent, budget }) => tell({ spent: spent / budget }) },
    );
    if (verdict === "won") tell({ win: { commands, ticks } });
    else tell({ failure: `${verdict === "no-win" ? "No win was found" : "There is no win"} from here: ${reason}.` });
  } catch (error) {
    tell({ failure: `The search failed: ${(error as Error).message}` });
  }
}
