import type { Point } from "./rays.js";

/** A wedge of a viewer's sight. */
export interface Cone {
  /** The way it looks, of any length but 0. */
  readonly facing: Point;
  /** Its whole width in radians, from 0 to 2π: `Math.PI / 2` sees 45° to either side. */
  readonly angle: number;
  /** In cells; with none, only walls bound the view. */
  readonly radius?: number;
}

/** More than the error of `cosine`, so that a cell exactly on the cone's side is in it. */
const SLACK = 1e-13;

/** For 0 to π, by its series: engines differ in the last digits of `Math.cos`. */
function cosine(angle: number): number {
  let sum = 1;
  for (let power = 30; power > 0; power -= 2) sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return sum;
}

/** The directions that a cone takes in. */
export class Wedge {
  private readonly x: number;
  private readonly y: number;
  private readonly least: number;
  private readonly leastForQuadrant: number;

  constructor({ facing, angle }: Cone) {
    const longer = Math.max(Math.abs(facing?.x), Math.abs(facing?.y));
    if (!(longer > 0 && Number.isFinite(longer)))
      throw new RangeError(`facing is a finite { x, y } other than 0, 0; got ${facing?.x}, ${facing?.y}`);
    if (!(angle >= 0 && angle <= 2 * Math.PI))
      throw new RangeError(`a cone's angle is in radians, from 0 to 2π; got ${angle}`);
    const [x, y] = [facing.x / longer, facing.y / longer];
    const length = Math.sqrt(x * x + y * y);
    this.x = x / length;
    this.y = y / length;
    this.least = cosine(angle / 2) - SLACK;
    this.leastForQuadrant = cosine(Math.min(angle / 2 + Math.PI / 4, Math.PI)) - 1e-6;
  }

  has(x: number, y: number): boolean {
    return x * this.x + y * this.y >= this.least * Math.sqrt(x * x + y * y);
  }

  /** Whether it reaches into the quarter turn around a straight step. */
  meetsQuadrant(aheadX: number, aheadY: number): boolean {
    return aheadX * this.x + aheadY * this.y >= this.leastForQuadrant;
  }
}
