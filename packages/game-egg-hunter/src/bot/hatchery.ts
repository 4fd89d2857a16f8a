import { toTicks } from "../rules/numbers.js";
import { quotasOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import type { Place } from "../rules/world.js";
import { spotAt } from "./nodes.js";
import { MOST_TICKS } from "./playthrough.js";

/** An incubator, with its times in ticks. */
export interface Load {
  readonly spot: number;
  readonly eggs: number;
  readonly hatch: number;
  /** Until its next egg hatches, and its last. */
  readonly next: number;
  readonly backlog: number;
  /** Its egg is ready, and has no free cell to hatch on. */
  readonly isJammed: boolean;
}

/** How the incubators of all maps stand. */
export interface Hatchery {
  readonly loads: readonly Load[];
  /** The eggs that the last quota needs beyond those that are sure to hatch in time. */
  readonly needed: number;
  /** With none needed, the ticks until the win. */
  readonly finish: number;
  readonly isHatching: boolean;
}

export function hatcheryOf(state: State, ticksPlayed: number): Hatchery {
  const loads = state.lands.flatMap(({ incubators }, land) => {
    const hatch = toTicks((state.world.places[land] as Place).timings.hatch);
    return incubators.map(({ cell, eggs, warmed }): Load => {
      const [next, backlog] = [hatch - warmed, eggs * hatch - warmed];
      return { spot: spotAt(land, cell), eggs, hatch, next, backlog, isJammed: eggs > 0 && next <= 0 };
    });
  });
  const busy = loads.filter(({ eggs, isJammed }) => eggs > 0 && !isJammed);
  const hatchedBy = (ticks: number): number =>
    busy.reduce((sum, { eggs, hatch, next }) => sum + Math.min(eggs, Math.floor((ticks - next + hatch) / hatch)), 0);
  const left = (quotasOf(state).at(-1) as number) - state.hatched;
  let [early, finish] = [0, MOST_TICKS - ticksPlayed];
  const coming = hatchedBy(finish);
  while (coming >= left && finish - early > 1) {
    const middle = (early + finish) >> 1;
    if (hatchedBy(middle) >= left) finish = middle;
    else early = middle;
  }
  return { loads, needed: Math.max(0, left - coming), finish, isHatching: coming > 0 };
}

/** Whether the quota takes longer than the bot plays, even with every incubator full from the start. */
export function takesTooLong(state: State): boolean {
  const { loads } = hatcheryOf(state, 0);
  const most = loads.reduce((sum, { hatch, next }) => sum + Math.floor((MOST_TICKS - next + hatch) / hatch), 0);
  return loads.length > 0 && state.hatched + most < (quotasOf(state).at(-1) as number);
}
