import type { Random } from "@gridcade/random";
import type { RampState } from "@gridcade/wave-scheduler";
import type { Arcade } from "./arcade/state.js";
import type { Numbers } from "./numbers.js";

/** A box, by its top-left corner, and where that was a tick ago. */
export interface Body {
  readonly id: number;
  x: number;
  y: number;
  previousX: number;
  previousY: number;
  readonly width: number;
  readonly height: number;
}

export interface Enemy extends Body {
  readonly kind: "invader" | "deserter";
  readonly look: number;
  /** Those still aboard. */
  deserters: number;
}

export interface Bonus extends Body {
  readonly kind: "life" | "beam";
}

/** One player's ship, and its weapons. */
export interface Craft {
  readonly ship: Body;
  /** Ticks left: until the ship is back, of its protection, and of the beam. */
  away: number;
  shield: number;
  beam: number;
  sinceFired: number;
  /** A tap that came too soon after the last shot, and is owed one. */
  tapped: boolean;
}

/** It is itself the first seat's craft. */
export interface State extends Craft {
  readonly numbers: Numbers;
  readonly random: Random;
  readonly ramp: RampState;
  nextId: number;
  score: number;
  /** The game is over at 0. */
  lives: number;
  /** Special shots in stock. */
  beams: number;
  readonly second?: Craft;
  /** Only in Arcade, which leaves the three lists below empty. */
  readonly arcade?: Arcade;
  enemies: Enemy[];
  lasers: Body[];
  bonuses: Bonus[];
}

export function centreOf(body: Body): { x: number; y: number } {
  return { x: body.x + body.width / 2, y: body.y + body.height / 2 };
}

export function bodyAt(
  id: number,
  centre: { x: number; y: number },
  { width, height }: { width: number; height: number },
): Body {
  const x = centre.x - width / 2;
  const y = centre.y - height / 2;
  return { id, x, y, previousX: x, previousY: y, width, height };
}

/** By seat. */
export function craftsOf(state: State): Craft[] {
  return state.second ? [state, state.second] : [state];
}

export function isFlying(state: State, craft: Craft): boolean {
  return state.lives > 0 && craft.away === 0;
}
