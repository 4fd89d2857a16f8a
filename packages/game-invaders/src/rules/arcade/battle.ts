import type { Emit } from "../events.js";
import { type Craft, centreOf, craftsOf, isFlying, type State } from "../state.js";
import type { ArcadeNumbers } from "./numbers.js";
import type { Arcade, Point } from "./state.js";

/** What each part of a tick of Arcade works on. */
export interface Battle {
  readonly state: State;
  readonly arcade: Arcade;
  readonly numbers: ArcadeNumbers;
  readonly emit: Emit;
}

/** None in the classic mode. */
export function battleOf(state: State, emit: Emit = () => {}): Battle | undefined {
  const [arcade, numbers] = [state.arcade, state.numbers.arcade];
  return arcade && numbers && { state, arcade, numbers, emit };
}

/** The height of the ships' centres. */
export function rowOf({ state }: Battle): number {
  return centreOf(state.ship).y;
}

export function flyingCrafts({ state }: Battle): Craft[] {
  return craftsOf(state).filter((craft) => isFlying(state, craft));
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
