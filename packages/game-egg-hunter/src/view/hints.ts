import { landOf, quotasOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";

type Hint = "walk" | "wait" | "deposit" | "more" | "explore" | "boat" | "train" | "ufo" | "landed";

/** What to do next: how to drive, and otherwise the game's steps, each until the player has taken it. */
export function hintFor(state: State): Hint | undefined {
  const { place, land, vehicle } = landOf(state);
  const { player, collected, hatched, lands } = state;
  if (state.outcome !== "playing") return undefined;
  if (vehicle) return vehicle.type === "ufo" && !player.airborne ? "landed" : vehicle.type;
  const [first = 0] = quotasOf(state);
  if (hatched >= first) {
    const stayedHome = lands.filter(({ visited }) => visited).length === 1;
    const hasWaysOut = land.vehicles.length + place.passages.size > 0;
    return hatched < 2 * first && stayedHome && hasWaysOut ? "explore" : undefined;
  }
  if (collected > 0) return collected === player.eggs ? "deposit" : "more";
  if (land.eggs.size > 0) return "walk";
  return land.ducks.length > 0 ? "wait" : undefined;
}
