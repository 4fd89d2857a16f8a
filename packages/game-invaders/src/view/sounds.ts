import type { GameEvent } from "../rules/events.js";

const FIRST_FAST_WAVE = 3;

/** The name of the effect that an event makes. Each enemy dies on a note of its own. */
export function soundOf(event: GameEvent): string {
  if (event.type !== "killed") return event.type;
  return event.kind === "invader" ? `killed-${event.look}` : "killed-deserter";
}

/** The name of the music that plays during a wave. */
export function trackOf(wave: number): string {
  return wave < FIRST_FAST_WAVE ? "starfall" : "onslaught";
}
