import { TICKS_PER_SECOND, toTicks } from "../rules/numbers.js";
import { landOf, nearestCell, quotasOf } from "../rules/queries.js";
import type { Incubator, State } from "../rules/state.js";
import type { Place } from "../rules/world.js";

/** With so many eggs in one incubator, the way to an empty one is worth taking. */
export const QUEUE = 4;

/** The incubators of the maps visited: how many there are, and those that hold an egg. */
export function incubatorsInUse({ lands }: State): { all: number; busy: Incubator[] } {
  const known = lands.filter(({ visited }) => visited);
  return {
    all: known.reduce((sum, { incubators }) => sum + incubators.length, 0),
    busy: known.flatMap(({ incubators }) => incubators.filter(({ eggs }) => eggs > 0)),
  };
}

/** The cell to take eggs to: the nearest incubator's, unless it has a queue while another is empty. */
export function incubatorToFill(state: State, incubators: readonly Incubator[]): number | undefined {
  const nearestOf = (some: readonly Incubator[]): number | undefined =>
    nearestCell(
      landOf(state).place,
      state.player.cell,
      some.map(({ cell }) => cell),
    );
  const nearest = nearestOf(incubators);
  const hasQueue = incubators.some(({ cell, eggs }) => cell === nearest && eggs >= QUEUE);
  return (hasQueue ? nearestOf(incubators.filter(({ eggs }) => eggs === 0)) : undefined) ?? nearest;
}

/** The seconds of work that the incubator which is asking would have with the basket's eggs, if that makes a queue. */
export function queueIfDeposited(state: State): number | undefined {
  const { place, land } = landOf(state);
  const asking = land.incubators.find(({ cell }) => cell === state.question?.cell);
  if (!asking) return undefined;
  const eggs = Math.min(asking.eggs + state.player.eggs, state.world.numbers.incubator);
  return eggs >= QUEUE ? (eggs * toTicks(place.timings.hatch) - asking.warmed) / TICKS_PER_SECOND : undefined;
}

/** The seconds until the last quota is met, if the eggs that are warming are enough for it. */
export function winsIn(state: State): number | undefined {
  const wanted = (quotasOf(state).at(-1) as number) - state.hatched;
  const working = state.lands.flatMap(({ incubators }, at) => {
    const each = toTicks((state.world.places[at] as Place).timings.hatch);
    // One whose egg is overdue has no room for a duck, and may never have.
    return incubators.filter(({ eggs, warmed }) => eggs > 0 && warmed < each).map((one) => ({ ...one, each }));
  });
  const hatchedAfter = (ticks: number): number =>
    working.reduce((sum, { eggs, warmed, each }) => sum + Math.min(eggs, Math.floor((ticks + warmed) / each)), 0);
  let enough = working.reduce((most, { eggs, each }) => Math.max(most, eggs * each), 0);
  if (wanted <= 0 || hatchedAfter(enough) < wanted) return undefined;
  for (let tooFew = 0; enough - tooFew > 1; ) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (hatchedAfter(middle) < wanted) tooFew = middle;
    else enough = middle;
  }
  return enough / TICKS_PER_SECOND;
}
