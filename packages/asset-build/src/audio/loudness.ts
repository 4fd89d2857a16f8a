import { applyFilter } from "./filter.js";
import { sampleCount } from "./samples.js";

const KNEE = 0.7;
const CEILING = 0.95;

/** The gain that brings the loudest stretch of `seconds` to an RMS of `decibels`. Silence is left alone. */
export function gainFor(samples: Float32Array, decibels: number, seconds = 0.1): number {
  const span = sampleCount(seconds);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < samples.length; i++) {
    energy += (samples[i] as number) ** 2;
    if (i >= span) energy -= (samples[i - span] as number) ** 2;
    if (energy > most) most = energy;
  }
  if (!Number.isFinite(energy))
    throw new Error("its samples are not numbers: look for a zero time, pitch or resonance");
  return most === 0 ? 1 : 10 ** (decibels / 20) / Math.sqrt(most / span);
}

/** Amplifies in place, and rounds off any peak that would clip. It has no memory, so it keeps a loop seamless. */
export function amplify(samples: Float32Array, gain: number): void {
  const room = CEILING - KNEE;
  for (let i = 0; i < samples.length; i++) {
    const value = (samples[i] as number) * gain;
    const over = Math.abs(value) - KNEE;
    samples[i] = over > 0 ? Math.sign(value) * (KNEE + room * Math.tanh(over / room)) : value;
  }
}

/** Removes DC and what is too low to hear, which would only use up headroom. */
export function removeRumble(samples: Float32Array): void {
  applyFilter(samples, { pass: "high", hertz: 28 });
}
