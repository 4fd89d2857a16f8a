import { FOOT, type Parked, spotIn, travelIn } from "./nodes.js";

/** A move is a direction from 0 to 3, or the act key. */
export const ACT = 4;

export interface Step {
  readonly move: number;
  /** The node that it leads to. */
  readonly to: number;
  /** The spot of the passage that it goes through. */
  readonly passage?: number;
}

export interface Route {
  readonly from: number;
  readonly steps: readonly Step[];
  /** In ticks, with what ducks in the way are thought to add. */
  readonly cost: number;
  /** The direction of the thing to use at its end. */
  readonly use?: number;
}

export function usesVehicle({ steps }: Route): boolean {
  return steps.some(({ to }) => travelIn(to) !== FOOT);
}

/** Where the vehicles stand once a route has been followed. */
export function parkedAfter({ from, steps }: Route, before: Parked): Parked {
  const parked = new Map(before);
  let at = from;
  for (const { to } of steps) {
    const [was, is] = [travelIn(at), travelIn(to)];
    if (was === FOOT && is !== FOOT) parked.delete(spotIn(to));
    if (was !== FOOT && is === FOOT) parked.set(spotIn(at), was);
    at = to;
  }
  return parked;
}
