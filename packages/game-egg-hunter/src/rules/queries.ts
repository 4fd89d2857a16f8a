import { shortestOffset } from "@gridcade/grid-collision";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Land, State, Vehicle } from "./state.js";
import { ALL_WAYS, nextCell } from "./steps.js";
import type { Place } from "./world.js";

/** The map that the player is on, and the vehicle that they are in. */
export function landOf({ world, lands, player }: State): { place: Place; land: Land; vehicle: Vehicle | undefined } {
  const land = lands[player.land] as Land;
  return { place: world.places[player.land] as Place, land, vehicle: land.vehicles[player.vehicle] };
}

/** The first map's hold for the whole game. */
export function quotasOf({ world }: State): readonly number[] {
  return world.places[0]?.map.meta.quotas ?? world.numbers.quotas;
}

/** The ducks to hatch for the next medal, or for the last once all are won. */
export function nextQuota(state: State): number {
  const quotas = quotasOf(state);
  return quotas.find((quota) => quota > state.hatched) ?? (quotas.at(-1) as number);
}

/** In the incubators of every map. */
export function eggsWarming({ lands }: State): number {
  return lands.reduce((sum, { incubators }) => incubators.reduce((more, { eggs }) => more + eggs, sum), 0);
}

/** The egg that will hatch first, on any map: the seconds that it takes in all, and those that are left. */
export function nextHatching({ world, lands }: State): { seconds: number; left: number } | undefined {
  let first: { seconds: number; left: number } | undefined;
  for (const [index, { timings }] of world.places.entries()) {
    for (const { eggs, warmed } of (lands[index] as Land).incubators) {
      const left = Math.max(0, timings.hatch - warmed / TICKS_PER_SECOND);
      if (eggs > 0 && (!first || left < first.left)) first = { seconds: timings.hatch, left };
    }
  }
  return first;
}

/**
 * The seconds until the last duck of the maps visited dies, if no egg will hatch before that; 0 once it has. None if no
 * duck ever lived there.
 */
export function flockEndsIn(state: State): number | undefined {
  let ticks = 0;
  for (const { visited, ducks } of state.lands)
    if (visited) for (const { life } of ducks) ticks = Math.max(ticks, life);
  const seconds = ticks / TICKS_PER_SECOND;
  const hatching = nextHatching(state);
  if (hatching && (hatching.left <= seconds || ticks === 0)) return undefined;
  const hadDucks = (): boolean =>
    state.hatched > 0 ||
    state.world.places.some(({ things }, at) => state.lands[at]?.visited && things.some(({ type }) => type === "duck"));
  return ticks > 0 || hadDucks() ? seconds : undefined;
}

/** The shortest way from one cell to another, which may cross an edge. */
export function offsetBetween({ shape: { width, height } }: Place, from: number, to: number): { x: number; y: number } {
  return {
    x: shortestOffset(from % width, to % width, width, true),
    y: shortestOffset(Math.floor(from / width), Math.floor(to / width), height, true),
  };
}

export function stepsBetween(place: Place, from: number, to: number): number {
  const { x, y } = offsetBetween(place, from, to);
  return Math.abs(x) + Math.abs(y);
}

/** Whether a cell is one step from the player. */
export function isBeside(state: State, cell: number): boolean {
  return ALL_WAYS.some((way) => nextCell(landOf(state).place, state.player.cell, way) === cell);
}

export function nearestCell(place: Place, from: number, cells: Iterable<number>): number | undefined {
  let nearest: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const cell of cells) {
    const steps = stepsBetween(place, from, cell);
    if (steps < least) [nearest, least] = [cell, steps];
  }
  return nearest;
}

/** What the `act` command would do now. */
export function availableAct(state: State): "take-off" | "deposit" | "land" | "stop" | "leave" | undefined {
  const { player, question } = state;
  const { vehicle } = landOf(state);
  if (question) return question.kind;
  if (vehicle?.type === "ufo") return player.airborne ? "land" : "take-off";
  return vehicle && (player.heading >= 0 || (vehicle.type === "train" && player.goal >= 0) ? "stop" : "leave");
}
