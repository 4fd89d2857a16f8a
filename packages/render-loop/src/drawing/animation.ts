/** The value `fraction` of the way from `previous` to `current`: where to draw a thing between two ticks. */
export function lerp(previous: number, current: number, fraction: number): number {
  return previous + (current - previous) * fraction;
}

/**
 * The frame that an animation shows at `seconds`. It loops, or with `once` it stays on its last frame.
 *
 * @example surface.sprite(animationFrame(["walk-0", "walk-1"], surface.time, { rate: 8 }), x, y);
 */
export function animationFrame<Frame>(
  frames: readonly Frame[],
  seconds: number,
  { rate, once = false }: { readonly rate: number; readonly once?: boolean },
): Frame {
  const index = Math.max(0, Math.floor(seconds * rate));
  return frames[once ? Math.min(index, frames.length - 1) : index % frames.length] as Frame;
}
