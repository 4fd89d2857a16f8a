import { expect, test } from "vitest";
import { renderTrack } from "./render-track.js";
import { SAMPLE_RATE } from "./samples.js";
import type { TrackSource, Voice } from "./sound-source.js";
import { amplitudeAt, between, decibels, peak, strongestHertz } from "./testing/measure.js";

const envelope = { attack: 0.01, release: 0.02 };

function voice(bars: string, changes: Partial<Voice> = {}): Voice {
  return { name: "lead", instrument: [{ wave: "sine", envelope }], loudness: 0, bars: [bars], ...changes };
}

/** Four steps to a bar, and half a second to a step. */
function track(...voices: Voice[]): TrackSource {
  return { name: "tune", tempo: 120, beatsPerBar: 4, stepsPerBeat: 1, voices };
}

test("notes sound at their pitch and in their turn, and a rest is silent", () => {
  const samples = renderTrack(track(voice("A4 - Bb3:2 | ~ F#4:3")));
  expect(samples.length).toBe(4 * SAMPLE_RATE);
  expect(strongestHertz(between(samples, 0.1, 0.3), 200, 500)).toBe(440);
  expect(peak(between(samples, 0.7, 0.99))).toBeLessThan(0.001);
  expect(strongestHertz(between(samples, 2.1, 2.3), 200, 500)).toBe(233);
  expect(strongestHertz(between(samples, 3, 3.2), 200, 500)).toBe(370);
});

test.each([
  ["A2", 110],
  ["A6", 1760],
])("a plucked %s is in tune", (note, hertz) => {
  const samples = renderTrack(track(voice(`${note}:4`, { instrument: [{ wave: "pluck", envelope }] })));
  expect(Math.abs(strongestHertz(between(samples, 0, 0.2), hertz - 50, hertz + 50) / hertz - 1)).toBeLessThan(0.002);
});

test("degrees and * follow the chords, from the register up", () => {
  const written = track(voice("A3 C4 B4 G#4 | F4+A3+C4:4"));
  const figured = { ...track(voice("1 3 5 3 | *:4", { register: "G3" })), chords: ["Am E | F"] };
  expect(renderTrack(figured)).toEqual(renderTrack(written));
});

test("a short voice repeats", () => {
  const tune = voice("C5:4 | D5:4");
  expect(renderTrack(track(tune, voice("C3 - G3 -")))).toEqual(renderTrack(track(tune, voice("C3 - G3 -|C3 - G3 -"))));
});

test("a voice's loudness is kept whatever its instrument's gain", () => {
  const loud = voice("A5:4", { loudness: -12, instrument: [{ wave: "sine", gain: 50, envelope }] });
  const samples = between(renderTrack(track(voice("A4:4"), loud)), 0.5, 1.5);
  expect(amplitudeAt(samples, 880) / amplitudeAt(samples, 440)).toBeCloseTo(0.25, 2);
});

test("the last note rings on into the start, with no jump at the seam", () => {
  const instrument = [{ wave: "sine", envelope: { attack: 0.01, release: 0.5 } }] as const;
  const samples = renderTrack(track(voice("-:3 A3", { instrument, reverb: 0.5 })));
  expect(amplitudeAt(between(samples, 0, 0.1), 220)).toBeGreaterThan(0.05);
  // A click is a kink, and the second difference finds it.
  const kinks = samples.map((sample, i) => sample - 2 * (samples.at(i - 1) ?? 0) + (samples.at(i - 2) ?? 0));
  expect(peak(kinks.subarray(0, 2))).toBeLessThanOrEqual(peak(kinks.subarray(-500)));
});

test("a high saw does not alias", () => {
  const samples = between(renderTrack(track(voice("A7:4", { instrument: [{ wave: "saw", envelope }] }))), 0.5, 1);
  expect(amplitudeAt(samples, 2 * 3520)).toBeGreaterThan(0.01);
  expect(amplitudeAt(samples, SAMPLE_RATE - 5 * 3520)).toBeLessThan(0.0001);
});

test("a track averages -20 dB, never clips, and is the same every time", () => {
  expect(decibels(renderTrack(track(voice("C4+E4+G4:4"))))).toBeCloseTo(-20, 1);
  const spike = track(voice("x! -:3", { instrument: [{ wave: "noise", seconds: 0.01, envelope }] }));
  expect(peak(renderTrack(spike))).toBeLessThan(0.96);
  expect(renderTrack(JSON.parse(JSON.stringify(spike)))).toEqual(renderTrack(spike));
});

test.each([
  ["C4:4 | H4:4", 'bar 2: "H4" is not a note'],
  ["C4:4 | C4:2 D4", 'bar 2: "C4:2 D4" lasts 3 steps, not 4'],
  ["C4:0", 'bar 1: cannot read "C4:0"'],
  ["~:4", 'bar 1: "~:4" has no note before it'],
  ["5:4", 'bar 1: "5" needs a chord'],
  ["x:4", "a layer that is not noise needs a note"],
])("%s is refused, with its place", (bars, message) => {
  expect(() => renderTrack(track(voice(bars)))).toThrow(`track "tune": voice "lead": ${message}`);
});

test("a bad chord, a voice that does not fit and an empty track are refused", () => {
  expect(() => renderTrack({ ...track(voice("1:4")), chords: ["C | Cx"] })).toThrow('chords: bar 2: "Cx" is not a');
  expect(() => renderTrack(track(voice("-:4|-:4|-:4"), voice("-:4|-:4")))).toThrow(
    "2 bars do not repeat evenly into 3",
  );
  expect(() => renderTrack(track())).toThrow("it has no bars");
});
