import { assertSound } from "@gridcade/playtest";
import { createRun, sampleInputs } from "@gridcade/render-loop";
import type { Soakable } from "./games.js";
import { judgeHeap, weighHeap } from "./heap.js";
import { drawUnseen } from "./null-surface.js";

/** In simulated seconds. */
const DRAW_EVERY = 15;
/** The bots play for this part of the budget, with the game drawn and the heap weighed. */
const SHOWN_SHARE = 0.1;

export interface SoakOptions {
  /** In ticks. */
  readonly budget: number;
  readonly seed: string;
  /** How many times the heap is weighed, at even intervals. */
  readonly weighings?: number;
}

/** The heap, in bytes. */
export type Soaked = ReturnType<typeof judgeHeap>;

/** A long `check` of one level, and then what that cannot see. @throws Error on a finding, or if the heap grew. */
export function soak(soakable: Soakable, setup: unknown, options: SoakOptions): Soaked {
  const { game, bots } = soakable;
  assertSound(game, { setup, bots, seed: options.seed, budget: options.budget });
  return judgeHeap(playShown(soakable, setup, options));
}

/** Bots play game after game, which is drawn now and then. Gives the weights of the heap. */
function playShown({ game, bots, scene }: Soakable, setup: unknown, options: SoakOptions): number[] {
  const { budget, weighings = 20 } = options;
  const total = Math.ceil(budget * SHOWN_SHARE);
  const weighEvery = Math.max(1, Math.floor(total / weighings));
  const second = game.ticksPerSecond;
  const weights: number[] = [];
  for (let ticks = 0, games = 0; ticks < total; games++) {
    const seed = `${options.seed}/${games}`;
    const [run, players, shown] = [createRun(game, { setup, seed }), bots(seed), scene()];
    const { state } = run;
    try {
      do {
        for (const event of run.step(sampleInputs(game, players, state, run.tick))) shown.onEvent(event, state);
        // Two frames running, as effects are born on one and move on the next.
        if (run.tick % (DRAW_EVERY * second) < 2 || game.outcome?.(state, 0))
          drawUnseen((surface) => shown.draw(surface, state, 0.5), run.tick / second);
        if (++ticks % weighEvery === 0) weights.push(weighHeap());
      } while (ticks < total && !game.outcome?.(state, 0));
    } catch (cause) {
      throw new Error(`seed ${seed}, tick ${run.tick}: ${(cause as Error).message}`, { cause });
    }
  }
  return weights;
}
