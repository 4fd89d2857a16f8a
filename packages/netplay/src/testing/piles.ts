import { defineGame } from "@gridcade/render-loop";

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
