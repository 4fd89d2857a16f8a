import type { Random } from "@gridcade/random";
import type { ArcadeNumbers, FoeKind, Weapon } from "./numbers.js";

export interface Point {
  x: number;
  y: number;
}

/** By its centre, and where that was a tick ago. */
export interface Mover extends Point {
  previousX: number;
  previousY: number;
}

/** The four points of a cubic Bézier curve. */
export type Path = readonly [Point, Point, Point, Point];

/** `joining` ends at its place in the formation, `passing` off the field, and `stalking` above a ship. */
export type Flight = "joining" | "holding" | "diving" | "passing" | "stalking";

export interface Foe extends Mover {
  readonly id: number;
  readonly kind: FoeKind;
  /** From the formation's centre. One that only passes through has none. */
  readonly place: Point | null;
  health: number;
  flight: Flight;
  path: Path;
  /** Ticks along the path, of `duration`. Below 0, it has yet to set out. */
  clock: number;
  duration: number;
  /** Ticks left: until it attacks, and of its recoil from a hit. */
  warning: number;
  recoil: number;
  /** Where the ship was when the warning began. */
  aim: number;
}

/** Its speeds are in pixels a tick. */
interface Projectile extends Mover {
  speedX: number;
  speedY: number;
}

/** An enemy's. */
export interface Bullet extends Projectile {
  readonly look: "orb" | "dart";
  grazed: boolean;
}

/** A player's. */
export interface Shot extends Projectile {
  readonly weapon: Weapon | "laser";
  readonly damage: number;
  /** The foes that it has gone through. */
  readonly pierced: number[];
  /** Ticks left. */
  life: number;
}

/** It runs from its owner through `x` on the ships' row, and dies with its owner. */
export interface Ray {
  readonly owner: number;
  readonly x: number;
  /** Ticks left: until it burns, and of its burning. */
  warning: number;
  burning: number;
  grazed: boolean;
}

export interface Pickup extends Projectile {
  readonly kind: Weapon | "life" | "beam";
}

export interface Armament {
  weapon: Weapon | "laser";
  /** From 1, or 0 with the laser. */
  power: number;
}

/** Where a squad will dip into close range. It is marked between these two ticks of the stage. */
export interface Swoop {
  readonly x: number;
  readonly from: number;
  readonly until: number;
}

export type Motion = "sway" | "breathe" | "ripple" | "creep" | "wheel";
export type BossAttack = "fan" | "darts" | "curtain" | "escorts" | "rays" | "sprinkler";

/** What the mothership has beyond its entry among the foes. */
export interface Boss {
  readonly fullHealth: number;
  /** From 0. */
  phase: number;
  attack: BossAttack;
  /** Ticks into the attack. Below 0, it rests. */
  clock: number;
}

export interface Arcade {
  /** It is drawn from only as a stage begins, so that a seed gives everyone the same stages, however they play. */
  readonly plan: Random;
  /** The formations that have not come since all had. */
  unseen: number[];
  /** From 1. */
  stage: number;
  /** Ticks since the stage began. */
  clock: number;
  motion: Motion;
  /** This stage's, in their order. */
  swoops: Swoop[];
  /** What this stage's courier carries. */
  cargo: readonly Weapon[];
  /** No ship has been hit in this stage, and no enemy has got away. */
  perfect: boolean;
  /** Ticks left: until the next attack, until the next stage, and for which the enemy stands still after a great blow. */
  nextAttack: number;
  rest: number;
  freeze: number;
  /** The combo. */
  charge: number;
  readonly tally: { grazes: number; closeKills: number; bestCombo: number };
  /** By seat. */
  readonly armaments: readonly Armament[];
  boss: Boss | null;
  foes: Foe[];
  bullets: Bullet[];
  shots: Shot[];
  rays: Ray[];
  pickups: Pickup[];
}

export function multiplierOf({ charge }: Arcade, { combo }: ArcadeNumbers): number {
  return Math.min(combo.most, 1 + Math.floor(charge / combo.step));
}

export function moveTo(mover: Mover, x: number, y: number): void {
  mover.previousX = mover.x;
  mover.previousY = mover.y;
  mover.x = x;
  mover.y = y;
}

export function moverAt({ x, y }: Point): Mover {
  return { x, y, previousX: x, previousY: y };
}
