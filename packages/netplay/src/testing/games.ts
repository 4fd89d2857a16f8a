import { createRandom, nextInt } from "@gridcade/random";
import { defineGame } from "@gridcade/render-loop";
import * as z from "zod";

/** No secrets. Runners pick up a coin that the dice then move, so one wrong guess changes all that follows. */
export const chase = (seats = 2, ticksPerSecond = 60) =>
  defineGame({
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
        const runner = state.runners[seat];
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

/** Each seat has a pile that only it may see. Its view is part of the state, and changes in place. */
export const piles = (seats = 2, ticksPerSecond = 10) =>
  defineGame({
    name: "piles",
    seats,
    ticksPerSecond,
    init: () => ({ piles: Array.from({ length: seats }, (_, seat) => ({ secret: `secret-${seat}`, cards: [] })) }),
    step(state, commands, emit) {
      for (const { seat, card } of commands) {
        state.piles[seat].cards.push(card ?? null);
        emit({ type: "drew", seat, card });
      }
    },
    viewFor: (state, seat) => state.piles[seat],
    outcome: (state, seat) => (state.piles[seat].cards.length >= 5 ? "won" : undefined),
  });
