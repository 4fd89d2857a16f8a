import type { Outcome } from "@gridcade/render-loop";
import type { AnyGame } from "../../game.js";

/** For seat 0. A `"win"` that was taken for a loss would make a level look as if it could not be won. */
export function outcomeOf(game: AnyGame, state: unknown): Outcome | undefined {
  const outcome = game.outcome?.(state, 0);
  if (!outcome) return undefined;
  if (outcome === "won" || outcome === "lost") return outcome;
  throw new TypeError(`it must give "won", "lost" or nothing, and gave ${JSON.stringify(outcome)}`);
}
