/**
 * The distance after `ticks` strides, to the last bit as the rules add them up one by one. Between two powers of two
 * every sum is rounded alike, so all the strides there are taken at once.
 */
export function distanceAfter(start: number, stride: number, ticks: number): number {
  let distance = start;
  let power = 1 / 1024;
  for (let left = ticks; left > 0; left--) {
    const before = distance;
    distance += stride;
    while (power <= before) power *= 2;
    // The first sum past a power of two may be rounded otherwise than the rest.
    if (before < power / 2 || distance + stride >= power) continue;
    const rounded = distance + stride - distance;
    if (rounded === 0) return distance;
    const strides = Math.min(left - 1, Math.floor((power - distance) / rounded) - 1);
    if (strides <= 0) continue;
    distance += strides * rounded;
    left -= strides;
  }
  return distance;
}

/** The fewest strides after which the distance is at least `goal`. */
export function ticksToWalk(start: number, stride: number, goal: number): number {
  let ticks = Math.max(0, Math.floor((goal - start) / stride) - 2);
  if (!Number.isFinite(ticks)) return Number.POSITIVE_INFINITY;
  for (let distance = distanceAfter(start, stride, ticks); distance < goal; distance += stride) ticks++;
  return ticks;
}
