import type { Cell } from "@gridcade/grid-collision";
import type { Camera, Surface } from "@gridcade/render-loop";
import type { Card, SeatView } from "../rules/index.js";
import type { Chart } from "./chart.js";
import type { Fight } from "./fights.js";

/** In world units, of which a cell takes one. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the player is doing, which is no part of the match. */
export interface Marks {
  readonly camera: Camera;
  /** Creatures' ids. */
  readonly selected?: readonly number[];
  /** The indices of the cells that light up. */
  readonly legal?: readonly number[];
  /** Whether each risk is marked with what the next die would come to, for the selected. */
  readonly odds?: boolean;
  /** Whether footprints lead from the flock to the stairs. */
  readonly trail?: boolean;
  /** Ghosted under `hover`. */
  readonly card?: Card;
  /** A knock is being aimed: those who would hear one at `hover` are marked. */
  readonly knock?: boolean;
  /** The cell under the mouse, or the keyboard's cursor. */
  readonly hover?: Cell;
  readonly lasso?: Point & { readonly width: number; readonly height: number };
  /** The lesson's arrow bounces over this cell. */
  readonly pointer?: Cell;
  /** Where the queue of dice is on the screen. */
  readonly diceFrom?: Point;
}

/** All that one frame is drawn from. */
export interface Frame {
  readonly surface: Surface;
  readonly view: SeatView;
  readonly chart: Chart;
  readonly fights: readonly Fight[];
  readonly fraction: number;
  readonly marks: Marks;
  /** Seconds of the match. */
  readonly now: number;
  /** The same, for what moves only to look alive. It stands still when motion is reduced. */
  readonly sway: number;
  readonly calm: boolean;
  /** How much to enlarge signs, so that they can be read from afar. */
  readonly signScale: number;
}

/** What stands is sorted by adding its `y`. */
export const LAYERS = {
  ground: 0,
  light: 1,
  flat: 2,
  standing: 10,
  air: 1000,
  gloom: 1001,
  marks: 1002,
  signs: 1003,
  dice: 1004,
  effects: 1005,
};

/** Whether something at this point may reach into the picture. */
export function inSight({ visible }: Surface, { x, y }: Point): boolean {
  const reach = 2;
  return x > visible.left - reach && x < visible.right + reach && y > visible.top - reach && y < visible.bottom + reach;
}

export function centreOf({ x, y }: Cell): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function centreOfIndex({ width }: SeatView, index: number): Point {
  return centreOf({ x: index % width, y: Math.floor(index / width) });
}

/** The point `length` from one point, straight toward another. */
export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
