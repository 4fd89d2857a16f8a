import type { Order } from "../rules/commands.js";
import type { TowerKind } from "../rules/numbers.js";

export type TileOrder = Exclude<Order, { type: "call-wave" | "clear-tree" }>;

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

/** A way to play a level: each step is taken in turn, as soon as there is gold for it. */
export interface Plan {
  readonly steps: readonly Step[];
  /** Past the last step, the adviser goes on with these weights, up to `longest` steps in all. */
  readonly weights: Weights;
  readonly longest: number;
  /** By wave: the next is called once no more than this many monsters are left. Otherwise, once none is. */
  readonly rush: ReadonlyMap<number, number>;
}

export function sameTile(a: { x: number; y: number }, b: { x: number; y: number }): boolean {
  return a.x === b.x && a.y === b.y;
}
