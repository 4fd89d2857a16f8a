import { kindOfStage } from "../rules/arcade/curve.js";
import type { FoeKind } from "../rules/arcade/numbers.js";
import { waveOf } from "../rules/enemies.js";
import type { GameEvent } from "../rules/events.js";
import type { State } from "../rules/state.js";

const FIRST_FAST_WAVE = 3;
const FIRST_FAST_STAGE = 11;

/** The heavier kinds die on the notes of the lighter, an octave down. */
const DEATHS: Readonly<Record<FoeKind, readonly [effect: string, pitch: number]>> = {
  manta: ["killed-0", 1],
  medusa: ["killed-1", 1],
  reaper: ["killed-2", 1],
  deserter: ["killed-deserter", 1],
  pod: ["killed-0", 0.5],
  lancer: ["killed-1", 0.5],
  bulwark: ["killed-2", 0.5],
  courier: ["killed-deserter", 0.5],
  boss: ["ship-lost", 0.5],
};

/** Events that have another's effect, at a pitch of their own. */
const BORROWED: Partial<Record<GameEvent["type"], readonly [effect: string, pitch: number]>> = {
  dived: ["ejected", 0.5],
  armed: ["caught-beam", 1.5],
  perfect: ["record", 1],
  "boss-broken": ["ship-lost", 1.5],
  "combo-lost": ["no-beam", 0.75],
  erased: ["struck", 2],
};

/** A combo climbs the scale of E minor. */
const SCALE = [1, 9 / 8, 6 / 5, 4 / 3, 3 / 2, 8 / 5, 2];

/** The name of the effect that an event makes. Each enemy dies on a note of its own. */
export function soundOf(event: GameEvent): string {
  if (event.type === "killed") return event.kind === "invader" ? `killed-${event.look}` : "killed-deserter";
  if (event.type === "downed") return DEATHS[event.kind][0];
  if (event.type === "fired" && event.weapon && event.weapon !== "laser") return `fired-${event.weapon}`;
  return BORROWED[event.type]?.[0] ?? event.type;
}

/** What the effect's frequency is multiplied by. */
export function pitchOf(event: GameEvent): number {
  if (event.type === "downed") return DEATHS[event.kind][1];
  if (event.type === "combo-up") return SCALE[event.multiplier - 2] ?? 2;
  return BORROWED[event.type]?.[1] ?? 1;
}

/** The name of the music that plays now. */
export function trackOf(state: State): string {
  const wave = waveOf(state);
  const isFast = state.arcade ? kindOfStage(wave) === "boss" || wave >= FIRST_FAST_STAGE : wave >= FIRST_FAST_WAVE;
  return isFast ? "onslaught" : "starfall";
}
