import { cellAt } from "@gridcade/grid-collision";
import { landOf, offsetBetween, stepsBetween } from "./queries.js";
import { NONE, type State } from "./state.js";
import { ALL_WAYS, canEnter, nextCell } from "./steps.js";
import type { Traveller } from "./travel.js";

/** The cells that one plan may look at, which bounds its cost on any map. A far goal takes several. */
const SEARCH_LIMIT = 8000;
export const PLANS_PER_TAP = 40;

export function abandonRoute({ player }: State): void {
  player.goal = NONE;
  player.route = [];
}

/** One step toward where a tap asked to go. A vehicle goes as near as it can, and the player goes on by foot. */
export function followRoute(state: State, traveller: Traveller): void {
  const { player } = state;
  const { place, vehicle } = landOf(state);
  const { goal } = player;
  if (player.airborne) {
    const { x, y } = offsetBetween(place, player.cell, goal);
    if (x !== 0 || y !== 0) traveller.step(Math.abs(x) >= Math.abs(y) ? (x > 0 ? 1 : 3) : y > 0 ? 2 : 0);
  } else {
    if (player.route.length === 0 && player.plansLeft-- > 0) player.route = plan(state);
    const direction = player.route.pop();
    if (direction === undefined) {
      const aground = vehicle && vehicle.type !== "ufo" && !place.bare[vehicle.type].canEnter(goal);
      if (!aground || !stepOutToward(state, traveller)) abandonRoute(state);
    } else if (!traveller.step(direction)) {
      // At the goal, that was a question or a bump; short of it, a duck in the way.
      if (nextCell(place, player.cell, direction) === goal) abandonRoute(state);
      player.route = [];
    }
  }
  if (player.cell === goal) abandonRoute(state);
}

function plan(state: State): number[] {
  const { player } = state;
  const { place, land, vehicle } = landOf(state);
  const way = vehicle && vehicle.type !== "ufo" ? vehicle.type : "foot";
  const { blocked, finder } = place.plannerFor(way);
  for (const { cell } of land.vehicles) blocked[cell] = 1;
  for (const direction of ALL_WAYS) {
    const beside = nextCell(place, player.cell, direction);
    if (land.standing.has(beside)) blocked[beside] = 1;
  }
  // The last step may be into a thing, which is how one uses it.
  if (way === "foot") blocked[player.goal] = 0;

  const path = finder.approach(cellAt(place.shape, player.cell), cellAt(place.shape, player.goal), {
    limit: SEARCH_LIMIT,
  });
  const cells = path?.cells.map(({ x, y }) => y * place.shape.width + x) ?? [];
  const directionTo = (cell: number, at: number): number =>
    ALL_WAYS.find((direction) => nextCell(place, cells[at] as number, direction) === cell) ?? 0;
  return cells.slice(1).map(directionTo).reverse();
}

function stepOutToward(state: State, traveller: Traveller): boolean {
  const { cell, goal } = state.player;
  const { place, land } = landOf(state);
  const left = (direction: number): number => stepsBetween(place, nextCell(place, cell, direction), goal);
  const exits = ALL_WAYS.filter((direction) => canEnter(place, land, "foot", nextCell(place, cell, direction)));
  const [exit] = exits.sort((a, b) => left(a) - left(b));
  return exit !== undefined && traveller.walk(exit);
}
