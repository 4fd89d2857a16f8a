import { expect } from "@playwright/test";

/** Judges what `checkSound` measured of one game. */
export function expectSoundRight({ tracks, effects }) {
  expect(Math.min(tracks.length, effects.length)).toBeGreaterThan(1);
  for (const { name, extraSamples, mismatch, click, level } of tracks) {
    expect.soft(Math.abs(extraSamples), name).toBeLessThan(1);
    expect.soft(mismatch, name).toBeLessThan(0.5);
    expect.soft(click, name).toBeLessThan(1);
    expect.soft(level, name).toBeGreaterThan(0.8);
  }
  for (const { name, onsetMs } of effects) expect.soft(onsetMs, name).toBeLessThan(20);
}
