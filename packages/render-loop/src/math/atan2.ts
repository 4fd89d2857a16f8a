// As in sine.ts, only exact operations, whose order is a contract.
import { sumError } from "./two-sum.js";

/** π/2 less the double that is nearest to it. */
const QUARTER_LOW = 6.123233995736766e-17;

/** The arctangents of 2/8 to 8/8: the nearest double, and what that leaves. */
const EIGHTHS: readonly (readonly [high: number, low: number])[] = [
  [0.24497866312686414, 1.0698755618734451e-17],
  [0.35877067027057225, -2.4623815582638635e-17],
  [0.4636476090008061, 2.2698777452961687e-17],
  [0.5585993153435624, -5.4556305485916264e-18],
  [0.6435011087932844, 1.5834785051444286e-17],
  [0.7188299996216245, -2.1478388444456983e-17],
  [0.7853981633974483, 3.061616997868383e-17],
];

/** The upper 26 bits of a number. Products of such halves are exact. */
function upperHalf(value: number): number {
  const spread = value * 134217729;
  return spread - (spread - value);
}

/** What rounding left out of `ratio`, which is `small / large`. */
function quotientError(small: number, large: number, ratio: number): number {
  // So small an angle is its own tangent, and the ratio is already the nearest double to that.
  if (ratio < 1e-20 || small === large) return 0;
  // A power of two keeps the products from overflow and underflow, and changes no digit.
  const scale = large > 1e200 ? 1 / Number(1n << 400n) : large < 1e-200 ? Number(1n << 400n) : 1;
  const divisor = large * scale;
  const [a, b] = [upperHalf(ratio), upperHalf(divisor)];
  const product = ratio * divisor;
  const lost = a * b - product + a * (divisor - b) + (ratio - a) * b + (ratio - a) * (divisor - b);
  return (small * scale - product - lost) / divisor;
}

/** `atan(u) - u` for `u` of at most 1/4, by Taylor's series. */
function arctanTail(u: number): number {
  const z = u * u;
  let series = 0;
  for (let odd = 29; odd > 1; odd -= 2) series = 1 / odd - z * series;
  return -u * z * series;
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** `Math.atan2` for rules: the same bits in every engine, and within one unit in the last place. */
export function atan2(y: number, x: number): number {
  const steep = Math.abs(y) > Math.abs(x);
  const small = Math.min(Math.abs(x), Math.abs(y));
  const large = Math.max(Math.abs(x), Math.abs(y));
  if (Number.isNaN(large)) return large;
  const ratio = small === 0 ? 0 : small === large ? 1 : small / large;

  // The angle to the nearer axis, as `high + low`: one from the table, and the little that is left.
  let high = ratio;
  let low = quotientError(small, large, ratio) / (1 + ratio * ratio);
  if (ratio < 0.25) low += arctanTail(ratio);
  else {
    const eighths = Math.floor(8 * ratio + 0.5);
    const known = EIGHTHS[eighths - 2] as (typeof EIGHTHS)[number];
    const left = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
    high = known[0];
    low = low + known[1] + arctanTail(left) + left;
  }

  const quarters = steep ? 1 : isNegative(x) ? 2 : 0;
  const way = steep === isNegative(x) ? 1 : -1;
  const axis = (quarters * Math.PI) / 2;
  const angle = axis + way * high + (sumError(axis, way * high) + quarters * QUARTER_LOW + way * low);
  return isNegative(y) ? -angle : angle;
}
