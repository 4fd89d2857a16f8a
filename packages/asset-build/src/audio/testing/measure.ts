import { SAMPLE_RATE, sampleCount } from "../samples.js";

export function between(samples: Float32Array, from: number, to: number): Float32Array {
  return samples.subarray(sampleCount(from), sampleCount(to));
}

export function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function decibels(samples: Float32Array): number {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** The amplitude of one frequency, through a Hann window. */
export function amplitudeAt(samples: Float32Array, hertz: number): number {
  let real = 0;
  let imaginary = 0;
  for (const [i, sample] of samples.entries()) {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * i) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest whole frequency in a range. */
export function strongestHertz(samples: Float32Array, low: number, high: number): number {
  const amplitudes = Array.from({ length: high - low + 1 }, (_, i) => amplitudeAt(samples, low + i));
  return low + amplitudes.indexOf(Math.max(...amplitudes));
}
