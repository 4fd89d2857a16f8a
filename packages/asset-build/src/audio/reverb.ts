import { applyFilter } from "./filter.js";
import { SAMPLE_RATE, sampleCount } from "./samples.js";

/** Seconds for the room to fall by 60 dB. */
const RING = 1.4;
/** Delays in samples. They are primes, so that their echoes seldom coincide. */
const COMBS: readonly number[] = [809, 863, 929, 983, 1031, 1087, 1129, 1181];
const DIFFUSERS: readonly number[] = [163, 241, 317, 401];
const DAMPING = 0.35;

/** What a small hall gives back (Schroeder's combs and all-passes), without the dry sound, and longer by its tail. */
export function reverberate(dry: Float32Array): Float32Array {
  const input = new Float32Array(dry.length + sampleCount(1.5 * RING));
  input.set(dry);
  // Bass in a reverb is only mud.
  applyFilter(input, { pass: "high", hertz: 220 });
  const wet = new Float32Array(input.length);
  for (const delay of COMBS) addComb(wet, input, delay);
  for (const delay of DIFFUSERS) diffuse(wet, delay);
  return wet;
}

function addComb(wet: Float32Array, input: Float32Array, delay: number): void {
  const feedback = 0.001 ** (delay / SAMPLE_RATE / RING);
  const line = new Float32Array(delay);
  let dulled = 0;
  for (let i = 0, at = 0; i < wet.length; i++) {
    const echo = line[at] as number;
    dulled = echo + (dulled - echo) * DAMPING;
    line[at] = (input[i] as number) + dulled * feedback;
    wet[i] = (wet[i] as number) + echo * 0.2;
    if (++at === delay) at = 0;
  }
}

function diffuse(samples: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let i = 0, at = 0; i < samples.length; i++) {
    const echo = line[at] as number;
    const fed = (samples[i] as number) + echo * 0.5;
    line[at] = fed;
    samples[i] = echo - fed * 0.5;
    if (++at === delay) at = 0;
  }
}
