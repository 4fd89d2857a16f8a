import type { Order } from "../rules/commands.js";
import type { TowerKind } from "../rules/numbers.js";

export type TileOrder = Extract<Order, { type: "build" | "upgrade" | "aim" | "sell" }>;

/** So many ticks into a wave. Waves count from 0. */
export interface Moment {
  readonly wave: number;
  readonly tick: number;
}

export interface Step {
  /** To build on a tree is to cut it down first. */
  readonly order: TileOrder;
  readonly notBefore?: Moment;
}

/** How much the adviser likes each thing, beyond its reckoned worth. */
export type Weights = Readonly<Record<TowerKind | "upgrade" | "special", number>>;

export const PLAIN_WEIGHTS: Weights = { arrow: 1, bomb: 1, ice: 1, poison: 1, upgrade: 1, special: 1 };

/** A part of the game in which towers are sold as the monsters pass them, and built again further down the road. */
export interface Chase {
  readonly from: Moment;
  readonly lastWave: number;
  readonly weights: Weights;
  /** It buys until the towers ahead of the leading monsters should deal this many times their health. */
  readonly caution: number;
  /** It takes the first site that is at least this share as good as the best one ahead. */
  readonly choosiness: number;
  /** Whether it sells a tower that later monsters have yet to pass. */
  readonly eager: boolean;
  /** Whether it waits for a sale to pay for the best purchase, or buys the best that it can now. */
  readonly saving: boolean;
}

/** A way to play a level: each step is taken in turn, as soon as there is gold for it. */
export interface Plan {
  readonly steps: readonly Step[];
  /** Past the last step, the adviser goes on with these weights, up to `longest` steps in all. */
  readonly weights: Weights;
  readonly longest: number;
  /** By wave: the next is called once no more than this many monsters are left. Otherwise, once none is. */
  readonly rush: ReadonlyMap<number, number>;
  /** In order. While one is on, the steps wait. Each ends the one before. */
  readonly chases: readonly Chase[];
}

/** A rich level is first tried with a modest build, which is quick to play and to read. */
export const FIRST_LONGEST = 100;

/** A plan that leaves everything to the adviser. */
export function opening(weights: Weights): Plan {
  return { steps: [], weights, longest: FIRST_LONGEST, rush: new Map(), chases: [] };
}

export function sameTile(a: { x: number; y: number }, b: { x: number; y: number }): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isBefore(a: Moment, b: Moment): boolean {
  return a.wave < b.wave || (a.wave === b.wave && a.tick < b.tick);
}

/** Of a plan and a changed copy, which shares the parts that were left alone. */
export function samePlan(a: Plan, b: Plan): boolean {
  const sameStep = (step: Step, index: number): boolean =>
    step === b.steps[index] || JSON.stringify(step) === JSON.stringify(b.steps[index]);
  const sameSettings = a.weights === b.weights && a.longest === b.longest && a.rush === b.rush && a.chases === b.chases;
  return sameSettings && a.steps.length === b.steps.length && a.steps.every(sameStep);
}
