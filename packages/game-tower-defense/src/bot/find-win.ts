import { createRun, type Replay } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { type Setup, towerDefense } from "../rules/game.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { createBot, STYLES, type Style } from "./greedy-bot.js";

/** A level's delays can be of any length, so the bot gives up after four hours of play. */
const PATIENCE = 4 * 3600 * TICKS_PER_SECOND;

export interface Attempt {
  readonly state: State;
  readonly replay: Replay<Command, Setup>;
}

function playLevel(setup: Setup, style?: Style): Attempt {
  const run = createRun(towerDefense, { setup, record: true });
  const bot = createBot(style);
  while (run.state.outcome === "playing" && run.tick < PATIENCE) run.step(bot.sample(run.state, run.tick));
  return { state: run.state, replay: run.replay() };
}

/** The first win among the bot's styles. Finding none does not show that the level cannot be won. */
export function findWin(setup: Setup): Attempt | undefined {
  for (const style of STYLES) {
    const attempt = playLevel(setup, style);
    if (attempt.state.outcome === "won") return attempt;
  }
  return undefined;
}
