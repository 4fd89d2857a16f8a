import { type Art, groundShadow } from "../studio/brush.js";
import { animated } from "../studio/page.js";

export interface Pose {
  /** 1 when the near foot is ahead, -1 when the far one is. */
  readonly stride: number;
  /** 1 when the near foot is in the air, -1 when the far one is. */
  readonly lift: number;
}

export const standing: Pose = { stride: 0, lift: 0 };

const POSES: readonly Pose[] = [
  standing,
  { stride: 1, lift: 0 },
  { stride: 0, lift: -1 },
  { stride: -1, lift: 0 },
  { stride: 0, lift: 1 },
];

/** One frame standing, then four of a walk. */
export function walkCycle(draw: (pose: Pose) => Art): string[] {
  return animated(POSES.length, (frame) => [groundShadow(32, 57.5, 19, 5.5), draw(POSES[frame] ?? standing)]);
}
