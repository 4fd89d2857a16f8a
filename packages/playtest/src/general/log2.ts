/** Of a whole number from 1. Near enough, and unlike `Math.log2` the same in every engine. */
export function log2(count: number): number {
  const whole = 31 - Math.clz32(count);
  return whole + count / (1 << whole) - 1;
}
