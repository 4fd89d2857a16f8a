// Engines round Math.sin and Math.cos each in their own way. These use only operations that the language defines to
// the last bit. That makes the order of the operations a contract: replays depend on it.
import { sumError } from "./two-sum.js";

// π/2 as a sum. The first three terms have 33 bits, so their products with a whole number below 2^20 are exact.
const QUARTER_1 = 1.5707963267341256;
const QUARTER_2 = 6.077100506303966e-11;
const QUARTER_3 = 2.0222662487111665e-21;
const QUARTER_4 = 8.4784276603689e-32;
const LARGE = 1_000_000;

/** Of fixed-point numbers: enough for the largest double, and for the one that is nearest a multiple of π/2. */
const BITS = 1280n;
let fixedQuarter: bigint | undefined;

/** The arctangent of 1/n in fixed point, by its series. */
function arctanOfInverse(n: bigint): bigint {
  let sum = 0n;
  for (let power = (1n << BITS) / n, odd = 1n; power !== 0n; power /= -n * n, odd += 2n) sum += power / odd;
  return sum;
}

/** The sine of `quarters` quarter turns and a rest of at most π/4, `high + low`, by Taylor's series. */
function sineOfReduced(quarters: number, high: number, low: number): number {
  const z = high * high;
  let value: number;
  if (quarters & 1) {
    const far = 1 / 479001600 - z * (1 / 87178291200 - z * (1 / 20922789888000 - z / 6402373705728000));
    const series = 1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * (1 / 3628800 - z * far)));
    value = 1 - z / 2 + (sumError(1, -z / 2) + (z * z * series - high * low));
  } else {
    const far = 1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368000 - z / 355687428096000));
    const series = 1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * far));
    const cube = high * z;
    value = high + (cube * z * series + low * (1 - z / 2) - cube / 6);
  }
  return quarters & 2 ? -value : value;
}

function sineOfLarge(angle: number, ahead: number): number {
  // By Machin's formula.
  fixedQuarter ??= 8n * arctanOfInverse(5n) - 2n * arctanOfInverse(239n);
  const whole = Math.floor(angle);
  const fixed = (BigInt(whole) << BITS) + (BigInt((angle - whole) * Number(1n << 64n)) << (BITS - 64n));
  const quarters = (fixed + fixedQuarter / 2n) / fixedQuarter;
  const rest = (fixed - quarters * fixedQuarter) >> (BITS - 200n);
  const [high, unit] = [Number(rest), Number(1n << 200n)];
  return sineOfReduced(Number(quarters & 3n) + ahead, high / unit, Number(rest - BigInt(high)) / unit);
}

/** The sine of an angle from 0 up, with `ahead` quarter turns added. */
function sine(angle: number, ahead: number): number {
  if (!(angle < LARGE)) return Number.isFinite(angle) ? sineOfLarge(angle, ahead) : Number.NaN;
  const quarters = Math.floor(angle / QUARTER_1 + 0.5);
  const first = angle - quarters * QUARTER_1;
  const second = first - quarters * QUARTER_2;
  const third = second - quarters * QUARTER_3;
  const lost = sumError(first, -quarters * QUARTER_2) + sumError(second, -quarters * QUARTER_3) - quarters * QUARTER_4;
  return sineOfReduced(quarters + ahead, third + lost, sumError(third, lost));
}

/** `Math.sin` for rules: the same bits in every engine, and within one unit in the last place. */
export function sin(radians: number): number {
  return radians === 0 ? radians : sine(Math.abs(radians), radians < 0 ? 2 : 0);
}

/** `Math.cos` for rules: the same bits in every engine, and within one unit in the last place. */
export function cos(radians: number): number {
  return sine(Math.abs(radians), 1);
}
