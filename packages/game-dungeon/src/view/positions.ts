import { lerp } from "@gridcade/render-loop";
import type { SeatView, SeenCreature, Walker } from "../rules/index.js";
import type { Point } from "./shot.js";

/** Creatures nearer than this, in cells, make room for each other. */
const ELBOW_ROOM = 0.9;

/** How much of its step a walker has made, from 0 to 1. */
export function progressOf({ stepped, stride }: Walker, fraction: number): number {
  return stepped >= stride ? 1 : Math.min(1, (stepped + fraction) / stride);
}

/** The centre of a walker, `fraction` of a tick after the view's. */
export function drawnAt(walker: Walker, fraction: number): Point {
  const progress = progressOf(walker, fraction);
  return { x: lerp(walker.fromX, walker.x, progress) + 0.5, y: lerp(walker.fromY, walker.y, progress) + 0.5 };
}

/** Where a creature is drawn, and how large. */
export interface Place extends Point {
  readonly scale: number;
}

/**
 * The centre of a creature, once those that share a cell have fanned out in a ring, in the order of their ids.
 * A neighbour counts for more as it comes closer, so that nobody jumps when the ring gains or loses one.
 */
export function placeOf(view: SeatView, creature: SeenCreature, fraction: number): Place {
  const { x, y } = drawnAt(creature, fraction);
  let neighbours = 0;
  let elders = 0;
  for (const other of view.creatures) {
    if (other.id === creature.id || other.below) continue;
    const there = drawnAt(other, fraction);
    const nearness = Math.max(0, 1 - Math.hypot(there.x - x, there.y - y) / ELBOW_ROOM);
    neighbours += nearness;
    if (other.id < creature.id) elders += nearness;
  }
  const radius = Math.min(0.28 * neighbours, 0.22 + 0.06 * neighbours, 0.49);
  const angle = 0.3 + (2 * Math.PI * elders) / (neighbours + 1);
  return {
    x: x - radius * Math.cos(angle),
    y: y - 0.85 * radius * Math.sin(angle),
    scale: Math.max(0.72, 0.96 - 0.06 * neighbours),
  };
}

/** The centre of a creature as it is drawn, even in a crowd: what a tap is measured against. */
export function creatureAt(view: SeatView, creature: SeenCreature, fraction: number): Point {
  const { x, y } = placeOf(view, creature, fraction);
  return { x, y };
}
