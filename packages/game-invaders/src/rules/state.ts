import type { Random } from "@gridcade/random";
import type { RampState } from "@gridcade/wave-scheduler";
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

export interface State {
  readonly numbers: Numbers;
  readonly random: Random;
  readonly ramp: RampState;
  nextId: number;
  score: number;
  /** The game is over at 0. */
  lives: number;
  /** Special shots in stock. */
  beams: number;
  readonly ship: Body;
  /** Ticks left: until the ship is back, of its protection, and of the beam. */
  away: number;
  shield: number;
  beam: number;
  sinceFired: number;
  /** A tap that came too soon after the last shot, and is owed one. */
  tapped: boolean;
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

export function isFlying(state: State): boolean {
  return state.lives > 0 && state.away === 0;
}
