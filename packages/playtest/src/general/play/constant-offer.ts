import type { AnyGame } from "../../game.js";
import { Offer } from "./moves.js";

/**
 * The offer of a game whose `moves` does not so much as look at the state, as with a gamepad's buttons. To list them
 * again on every tick can take longer than the rules do.
 */
export function constantOfferOf(game: AnyGame, state: unknown): Offer | undefined {
  let hasLooked = false;
  // Every use of a proxy begins by asking its handler for a trap.
  const handler = new Proxy(
    {},
    {
      get() {
        hasLooked = true;
      },
    },
  );
  try {
    const offer = new Offer(game, new Proxy(state as object, handler));
    return !hasLooked && offer.isFlat ? offer : undefined;
  } catch {
    // It is asked with the state itself next, and any fault is then told.
    return undefined;
  }
}
