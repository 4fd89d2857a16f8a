// A route runs over nodes: a cell of one of the linked maps (a spot), and how the player travels there.
import { landOf } from "../rules/queries.js";
import type { State, Vehicle } from "../rules/state.js";

export const FOOT = 0;
export const BOAT = 1;
export const TRAIN = 2;
/** Aboard the UFO, on the ground. */
export const LANDED = 3;
export const FLYING = 4;

/** A map has a million cells at most, and a game 16 maps. */
export const spotAt = (land: number, cell: number): number => (land << 20) | cell;
export const nodeAt = (travel: number, spot: number): number => (travel << 24) | spot;
export const cellIn = (node: number): number => node & 0xfffff;
export const landIn = (node: number): number => (node >> 20) & 15;
export const spotIn = (node: number): number => node & 0xffffff;
export const travelIn = (node: number): number => node >> 24;

const ABOARD: Record<Vehicle["type"], number> = { boat: BOAT, train: TRAIN, ufo: LANDED };

export function playerNode(state: State): number {
  const { land, cell, airborne } = state.player;
  const { vehicle } = landOf(state);
  return nodeAt(airborne ? FLYING : vehicle ? ABOARD[vehicle.type] : FOOT, spotAt(land, cell));
}

/** The spot of each vehicle that the player is not in, with its way of travel. */
export type Parked = ReadonlyMap<number, number>;

export function parkedIn(state: State): Parked {
  const ridden = landOf(state).vehicle;
  const parked = new Map<number, number>();
  for (const [land, { vehicles }] of state.lands.entries()) {
    for (const vehicle of vehicles)
      if (vehicle !== ridden) parked.set(spotAt(land, vehicle.cell), ABOARD[vehicle.type]);
  }
  return parked;
}
