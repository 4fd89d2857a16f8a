import { lerp } from "@gridcade/render-loop";
import type { SeatView, SeenMonster, Walker } from "../rules/index.js";
import type { Point } from "./frame.js";

/** In cells: how far behind its stairs a guardian is drawn. Awake, it steps up to them. */
const BEHIND = { asleep: 0.72, awake: 0.45 };

/** How much of its step a walker has made, from 0 to 1. */
export function progressOf({ stepped, stride }: Walker, fraction: number): number {
  return stepped >= stride ? 1 : Math.min(1, (stepped + fraction) / stride);
}

/** The centre of a walker, `fraction` of a tick after the view's. */
export function drawnAt(walker: Walker, fraction: number): Point {
  const progress = progressOf(walker, fraction);
  return { x: lerp(walker.fromX, walker.x, progress) + 0.5, y: lerp(walker.fromY, walker.y, progress) + 0.5 };
}

/** The centre of a monster as it is drawn. A guardian would else cover the very thing that everybody is looking for. */
export function monsterAt({ things }: SeatView, monster: SeenMonster, fraction: number): Point {
  const { x, y } = drawnAt(monster, fraction);
  const guards = things.some((thing) => thing.kind === "stairs" && thing.x + 0.5 === x && thing.y + 0.5 === y);
  return guards ? { x, y: y - BEHIND[monster.asleep ? "asleep" : "awake"] } : { x, y };
}
