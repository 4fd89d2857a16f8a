/** The nearest value from `least` to `most`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Between two points. Unlike `Math.hypot`, it is the same in every engine, so rules may use it. */
export function distance(
  one: { readonly x: number; readonly y: number },
  other: { readonly x: number; readonly y: number },
): number {
  const across = one.x - other.x;
  const down = one.y - other.y;
  return Math.sqrt(across * across + down * down);
}
