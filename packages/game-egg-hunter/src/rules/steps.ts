import { cellIndex } from "@gridcade/grid-collision";
import type { Way } from "./movement.js";
import type { Land } from "./state.js";
import type { Place } from "./world.js";

/** A direction is an index in these lists: up, right, down, left. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];
export const ALL_WAYS: readonly number[] = [0, 1, 2, 3];

/** Whether a way of travel may enter a cell, as things stand. */
export function canEnter(place: Place, { standing, eggs }: Land, way: Way, cell: number): boolean {
  return !standing.has(cell) && (eggs.has(cell) ? place.withEgg : place.bare)[way].canEnter(cell);
}

export function offsetCell({ shape }: Pick<Place, "shape">, cell: number, byX: number, byY: number): number {
  return cellIndex(shape, (cell % shape.width) + byX, Math.floor(cell / shape.width) + byY);
}

export function nextCell(place: Pick<Place, "shape">, cell: number, direction: number): number {
  return offsetCell(place, cell, STEP_X[direction] as number, STEP_Y[direction] as number);
}

/** On the way up or down, a thing keeps looking the way that it last went. */
export function face(thing: { facesLeft: boolean }, direction: number): void {
  if (STEP_X[direction]) thing.facesLeft = STEP_X[direction] === -1;
}
