export const SAMPLE_RATE: number = 32_000;

export function sampleCount(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Adds `sound` to `mix` from `offset` on. What runs past the end wraps to the start, which is what closes a loop. */
export function mixInto(mix: Float32Array, sound: Float32Array, offset: number, gain: number): void {
  let at = offset % mix.length;
  for (let i = 0; i < sound.length; i++) {
    mix[at] = (mix[at] as number) + (sound[i] as number) * gain;
    if (++at === mix.length) at = 0;
  }
}
