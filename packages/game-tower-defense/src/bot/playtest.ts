import { createRun, type Replay } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { type Setup, towerDefense } from "../rules/game.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { createBot, STYLES, type Style } from "./greedy-bot.js";

/** A level's delays can be of any length, so the bot gives up after four hours of play. */
const PATIENCE = 4 * 3600 * TICKS_PER_SECOND;

/** How things stood at the end of a wave. */
export interface Standing {
  readonly lives: number;
  /** In hand. */
  readonly gold: number;
  /** On the towers that stand. */
  readonly spent: number;
}

export interface Attempt {
  /** Its outcome is still "playing" if the bot ran out of patience. */
  readonly state: State;
  readonly replay: Replay<Command, Setup>;
  /** One for each wave played. Without a win, the last is the wave in which the attempt ended. */
  readonly waves: readonly Standing[];
}

/** Attempts and waves count from 0. */
export interface Progress {
  readonly attempt: number;
  readonly attempts: number;
  readonly wave: number;
}

function playLevel(setup: Setup, style: Style, onWave: (wave: number) => void): Attempt {
  const run = createRun(towerDefense, { setup, record: true });
  const { state } = run;
  const bot = createBot(style);
  const waves: Standing[] = [];
  const note = (wave: number): void => {
    const spent = state.towers.reduce((sum, tower) => sum + tower.spent, 0);
    waves[wave] = { lives: state.lives, gold: state.gold, spent };
  };
  while (state.outcome === "playing" && run.tick < PATIENCE) {
    for (const event of run.step(bot.sample(state, run.tick))) {
      if (event.type === "wave-started") onWave(event.wave);
      else if (event.type === "wave-cleared") note(event.wave);
    }
  }
  note(Math.max(0, state.waves.started - 1));
  return { state, replay: run.replay(), waves };
}

/** The first win among the bot's styles, or else the attempt that lasted longest. */
export function playtest(setup: Setup, onProgress?: (progress: Progress) => void): Attempt {
  let best: Attempt | undefined;
  for (const [attempt, style] of STYLES.entries()) {
    const played = playLevel(setup, style, (wave) => onProgress?.({ attempt, attempts: STYLES.length, wave }));
    if (played.state.outcome === "won") return played;
    if (!best || played.waves.length > best.waves.length) best = played;
  }
  return best as Attempt;
}

/** Finding no win does not show that the level cannot be won. */
export function findWin(setup: Setup): Attempt | undefined {
  const attempt = playtest(setup);
  return attempt.state.outcome === "won" ? attempt : undefined;
}
