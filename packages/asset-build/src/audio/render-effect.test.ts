import { expect, test } from "vitest";
import { renderEffect } from "./render-effect.js";
import { SAMPLE_RATE } from "./samples.js";
import type { EffectLayer, EffectSource } from "./sound-source.js";
import { amplitudeAt, between, decibels, peak, strongestHertz } from "./testing/measure.js";

function effect(layer: Partial<EffectLayer>, changes: Partial<EffectSource> = {}): EffectSource {
  const layers: EffectLayer[] = [{ wave: "sine", envelope: { attack: 0, release: 0 }, ...layer }];
  return { name: "zap", loudness: -18, layers, ...changes };
}

test("an effect has the length and loudness it asks for", () => {
  const samples = renderEffect(effect({ hertz: 500, at: 0.1, seconds: 0.4 }));
  expect(samples.length / SAMPLE_RATE).toBeCloseTo(0.5, 1);
  expect(peak(between(samples, 0, 0.1))).toBe(0);
  expect(decibels(between(samples, 0.2, 0.4))).toBeCloseTo(-18, 1);
});

test("a sweep glides to its pitch", () => {
  const samples = renderEffect(effect({ hertz: 200, seconds: 0.6, sweep: { from: 4, seconds: 0.4 } }));
  expect(strongestHertz(between(samples, 0.18, 0.22), 100, 900)).toBeCloseTo(400, -1);
  expect(strongestHertz(between(samples, 0.4, 0.6), 100, 900)).toBe(200);
});

test("notes follow each other a step apart", () => {
  const samples = renderEffect(effect({ notes: "A4 E5", step: 0.2 }));
  expect(strongestHertz(between(samples, 0, 0.2), 400, 700)).toBe(440);
  expect(strongestHertz(between(samples, 0.2, 0.4), 400, 700)).toBe(659);
});

test.each([
  ["low", 200],
  ["band", 1000],
  ["high", 5000],
] as const)("a %s-pass filter at 1000 Hz favours %d Hz", (pass, favoured) => {
  const wave = Array.from({ length: 25 }, (_, i) => Number([1, 5, 25].includes(i + 1)));
  const samples = renderEffect(effect({ wave, hertz: 200, seconds: 0.2, filter: { pass, hertz: 1000 } }));
  expect([200, 1000, 5000].sort((a, b) => amplitudeAt(samples, b) - amplitudeAt(samples, a))[0]).toBe(favoured);
});

test("even an abrupt, overloud effect starts and ends at zero, does not clip, and is the same every time", () => {
  const crash = effect({ wave: "noise", seconds: 0.1 }, { loudness: 0, reverb: 0.3 });
  const samples = renderEffect(crash);
  expect(samples[0]).toBeCloseTo(0, 6);
  expect(samples.at(-1)).toBeCloseTo(0, 6);
  expect(peak(samples)).toBeLessThan(0.96);
  expect(renderEffect(crash)).toEqual(samples);
});

test("a fault names its effect and layer", () => {
  expect(() => renderEffect(effect({ notes: "C4 Q4" }))).toThrow('effect "zap": layer 1: "Q4" is not a note');
  expect(() => renderEffect(effect({ seconds: 1 }))).toThrow('effect "zap": layer 1: a layer that is not noise');
  expect(() => renderEffect(effect({}, { layers: [] }))).toThrow('effect "zap": it has nothing to sound');
});
