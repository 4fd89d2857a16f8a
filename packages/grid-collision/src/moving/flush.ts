/** 0 is x and 1 is y. */
export type Axis = 0 | 1;
export type Pair = [number, number];

export const AXES: readonly Axis[] = [0, 1];

export function across(axis: Axis): Axis {
  return axis === 0 ? 1 : 0;
}

/** Just over half the spacing of doubles, so that adding this share of a number rounds to its neighbour. */
const HALF_STEP = (Number.EPSILON / 2) * (1 + Number.EPSILON);

/** The next double above (1) or below (-1). */
export function nextDouble(value: number, direction: number): number {
  return value + direction * Math.max(Math.abs(value) * HALF_STEP, Number.MIN_VALUE);
}

/** Where a box of this size ends at `face`. `face - size` will not do: adding the size again may round past it. */
export function flushBefore(face: number, size: number): number {
  const place = face - size;
  return place + size > face ? nextDouble(place, -1) : place;
}

/** Where a box that travels in `direction` touches `face` with its leading side. */
export function flushAgainst(face: number, size: number, direction: number): number {
  return direction > 0 ? flushBefore(face, size) : face;
}

/** The pair that has `value` on an axis and `other` across it. */
export function pairOf(axis: Axis, value: number, other: number): Pair {
  return axis === 0 ? [value, other] : [other, value];
}
