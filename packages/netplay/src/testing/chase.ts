import { createRandom, nextInt, type Random } from "@gridcade/random";
import { defineGame, type Game } from "@gridcade/render-loop";
import * as z from "zod";

interface Runner {
  x: number;
  coins: number;
  jumps: number;
}

interface State {
  left: number;
  readonly random: Random;
  coin: number;
  readonly runners: readonly Runner[];
}

export interface Command {
  readonly action?: "left" | "right" | "jump";
  readonly pressed?: boolean;
  readonly shout?: number;
}

export interface Shout {
  readonly type: "shout";
  readonly seat: number;
  readonly shout: number;
  readonly x: number;
}

export type Chase = Game<State, Command, { ticks: number }, Shout, State> & { readonly seats: number };

/** No secrets. Runners pick up a coin that the dice then move, so one wrong guess changes all that follows. */
export const chase = (seats = 2, ticksPerSecond = 60): Chase =>
  defineGame<State, Command, { ticks: number }, Shout>({
    name: "chase",
    seats,
    ticksPerSecond,
    schemas: {
      setup: z.object({ ticks: z.int().min(1) }),
      command: z.union([
        z.object({ action: z.enum(["left", "right", "jump"]), pressed: z.boolean() }),
        z.object({ shout: z.int() }),
      ]),
    },
    init: ({ ticks }, seed) => ({
      left: ticks,
      random: createRandom(seed),
      coin: 5,
      runners: Array.from({ length: seats }, () => ({ x: 0, coins: 0, jumps: 0 })),
    }),
    step(state, commands, emit) {
      state.left--;
      for (const { seat, action, pressed, shout } of commands) {
        const runner = state.runners[seat] as Runner;
        if (shout !== undefined) emit({ type: "shout", seat, shout, x: runner.x });
        else if (action === "jump") runner.jumps += Number(pressed);
        else runner.x = Math.max(-20, Math.min(20, runner.x + (action === "right" ? 1 : -1)));
        if (runner.x !== state.coin) continue;
        runner.coins++;
        state.coin = nextInt(state.random, -20, 20);
      }
    },
    moves: () => [[], [{ action: "left", pressed: true }], [{ action: "right", pressed: true }]],
    outcome: ({ left }) => (left <= 0 ? "lost" : undefined),
  });
