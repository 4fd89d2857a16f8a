import { SAMPLE_RATE } from "./samples.js";
import type { Filter } from "./sound-source.js";

const BLOCK = 16;

/**
 * Filters in place, the cutoff swelling with `levels`. It is a trapezoidal state-variable filter, which stays stable
 * while its cutoff moves.
 */
export function applyFilter(samples: Float32Array, filter: Filter, levels?: Float32Array): void {
  const { pass, hertz, swell = 0, resonance = 0.7 } = filter;
  const damping = 1 / resonance;
  const lowShare = pass === "low" ? 1 : 0;
  const bandShare = pass === "band" ? damping : 0;
  const highShare = pass === "high" ? 1 : 0;
  let bandState = 0;
  let lowState = 0;
  let slope = 0;
  let scale = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i === 0 || (swell !== 0 && i % BLOCK === 0)) {
      const cutoff = Math.min(Math.max(hertz + swell * (levels?.[i] ?? 0), 10), 0.45 * SAMPLE_RATE);
      slope = Math.tan((Math.PI * cutoff) / SAMPLE_RATE);
      scale = 1 / (1 + slope * (slope + damping));
    }
    const high = ((samples[i] as number) - (damping + slope) * bandState - lowState) * scale;
    const band = slope * high + bandState;
    const low = slope * band + lowState;
    bandState = band + slope * high;
    lowState = low + slope * band;
    samples[i] = low * lowShare + band * bandShare + high * highShare;
  }
}
