import type { GameEvent } from "../rules/events.js";
import { landOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import { landsOf } from "./lands.js";

/** A vehicle crosses cells too fast to sound on each. */
const CELLS_A_SOUND: Partial<Record<GameEvent["type"], number>> = { sail: 3, roll: 4, fly: 4 };
const TRACKS = { dune: "caravan", meadow: "pasture", frost: "snowfall" } as const;

/** The name of an event's sound, if it has one. Only a hatching is heard from afar. */
export function soundOf({ type, cell, reason }: GameEvent, { time, player }: State, near: boolean): string | undefined {
  if (!near && type !== "hatch") return undefined;
  const stride = Math.floor(time / player.stepTicks);
  if (type === "refused") return reason === "basket-full" ? reason : "bump";
  if (type === "lay" && cell % 2 === 0) return "quack";
  if (type === "step" && stride % 2 === 1) return "other-step";
  return stride % (CELLS_A_SOUND[type] ?? 1) === 0 ? type : undefined;
}

/** The name of the tune for the map that the player is on, by the land that it has most pieces of. */
export function trackOf(state: State): string {
  return TRACKS[landsOf(landOf(state).place.map).main];
}
