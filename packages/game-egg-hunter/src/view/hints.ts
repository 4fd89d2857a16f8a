import { eggsWarming, flockEndsIn, landOf, quotasOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import { incubatorsInUse, QUEUE } from "./incubators.js";

type Hint = "walk" | "wait" | "deposit" | "more" | "spread" | "cold" | "boat" | "train" | "ufo" | "landed";

/** What to do next: how to drive, and otherwise the game's steps, each until the player has taken it. */
export function hintFor(state: State): Hint | undefined {
  const { land, vehicle } = landOf(state);
  const { player, collected, hatched } = state;
  if (state.outcome !== "playing") return undefined;
  if (vehicle) return vehicle.type === "ufo" && !player.airborne ? "landed" : vehicle.type;
  const [first = 0] = quotasOf(state);
  const [busy, another] = incubatorsInUse(state).busy;
  const hasEmpty = land.incubators.some(({ eggs }) => eggs === 0);
  const hasFirstMedal = hatched >= first;
  if (busy && !another && hasEmpty && (busy.eggs >= QUEUE || (hasFirstMedal && hatched < 2 * first))) return "spread";
  if (hasFirstMedal) return !busy && hasEmpty ? "cold" : undefined;
  if (collected > 0) return collected === player.eggs ? "deposit" : "more";
  if (land.eggs.size > 0) return "walk";
  return land.ducks.length > 0 ? "wait" : undefined;
}

/** Long enough to cross one of our maps with an egg, and hatch it. */
const WARNING_SECONDS = 45;

export interface Warning {
  /** Until the last duck dies; 0 if it has. */
  readonly seconds: number;
  /** What may still save the flock: eggs that are warming, in the basket or on a map; or else one that is yet to be laid. */
  readonly hope: "warming" | "basket" | "ground" | "none";
}

export function warningFor(state: State): Warning | undefined {
  const seconds = state.outcome === "playing" ? flockEndsIn(state) : undefined;
  if (seconds === undefined || seconds > WARNING_SECONDS) return undefined;
  if (eggsWarming(state) > 0) return { seconds, hope: "warming" };
  if (state.player.eggs > 0) return { seconds, hope: "basket" };
  return { seconds, hope: state.lands.some(({ visited, eggs }) => visited && eggs.size > 0) ? "ground" : "none" };
}
