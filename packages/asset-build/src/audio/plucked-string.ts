import { SAMPLE_RATE } from "./samples.js";

/** How far along the string the finger pulls it. Nearer the end is brighter. */
const PLUCK_POINT = 0.15;

/** Fills `samples` with a Karplus-Strong string. */
export function pluck(samples: Float32Array, hertz: number, noise: () => number): void {
  // The averaging delays by half a sample, and an all-pass makes up the fraction, or high notes would be out of tune.
  const delay = SAMPLE_RATE / hertz - 0.5;
  const length = Math.max(2, Math.floor(delay - 0.5));
  const fraction = Math.max(0.5, delay - length);
  const tuning = (1 - fraction) / (1 + fraction);

  // The usual burst of pure noise sounds like wire; a pulled shape with a little noise sounds like gut.
  const pulled = Float32Array.from({ length }, (_, i) => {
    const along = i / length;
    return 2 * Math.min(along / PLUCK_POINT, (1 - along) / (1 - PLUCK_POINT)) + 0.2 * noise();
  });
  const mean = pulled.reduce((sum, value) => sum + value, 0) / length;
  const string = pulled.map((value) => value - mean);

  let previous = 0;
  let previousAverage = 0;
  let tuned = 0;
  for (let i = 0; i < samples.length; i++) {
    const value = string[i % length] as number;
    const average = 0.499 * (value + previous);
    tuned = tuning * (average - tuned) + previousAverage;
    string[i % length] = tuned;
    samples[i] = value;
    previous = value;
    previousAverage = average;
  }
}
