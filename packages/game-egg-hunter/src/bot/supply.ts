import { findRegions } from "@gridcade/grid-collision";
import { toTicks } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import type { Place } from "../rules/world.js";
import { type Budget, COSTS } from "./budget.js";
import { parkedIn, playerNode, spotAt } from "./nodes.js";
import type { RoutePlanner } from "./route-planner.js";

/** The share of a duck's steps on which eggs are taken to be scarce. */
const SCARCE = 0.1;

/**
 * The eggs that are to be had without hatching any: those in reach at the `start`, and those that the first ducks are
 * likely to lay in reach. It counts the maps that have been visited by the `end`.
 */
export function eggSupply(start: State, end: State, planner: RoutePlanner, budget: Budget): number {
  const situation = { state: start, from: playerNode(start), parked: parkedIn(start), mayTake: () => true };
  const { reach } = planner.plan(situation, {});
  let supply = 0;
  for (const [land, { eggs, ducks }] of start.lands.entries()) {
    if (!end.lands[land]?.visited) continue;
    // With no budget left to find out, all is taken to be in reach.
    const isInReach = (cell: number): boolean => reach?.has(spotAt(land, cell)) ?? true;
    for (const cell of eggs.keys()) if (isInReach(cell)) supply++;
    if (ducks.length === 0) continue;

    const { shape, cells, timings } = start.world.places[land] as Place;
    const { labels } = findRegions({ ...shape, blocked: planner.survey.closedTo(land, "duck") });
    budget.spend(cells * COSTS.cell);
    const ranges = new Uint8Array(cells + 1);
    for (let cell = 0; cell < cells; cell++) if (isInReach(cell)) ranges[(labels[cell] as number) + 1] = 1;
    const { duckShortestLife, duckLongestLife, duckStep, layChance, layChanceWhenScarce } = timings;
    const life = toTicks((duckShortestLife + Math.max(duckShortestLife, duckLongestLife)) / 2);
    const clutch = Math.floor(life / toTicks(duckStep)) * (SCARCE * layChanceWhenScarce + (1 - SCARCE) * layChance);
    supply += clutch * ducks.filter(({ cell }) => ranges[(labels[cell] as number) + 1]).length;
  }
  return supply;
}
