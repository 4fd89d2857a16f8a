import type { Envelope, Instrument } from "@gridcade/asset-build/sources";

export function struck(decay: number): Envelope {
  return { attack: 0.003, decay, release: 0.04 };
}

/** Weak in its first harmonic, which makes it nasal, and lets a phone's speaker play its low notes. */
export const bassoon: Instrument = [
  {
    wave: [0.55, 1, 0.75, 0.35, 0.28, 0.12, 0.08, 0.04],
    envelope: { attack: 0.018, decay: 0.3, sustain: 0.65, release: 0.07 },
    filter: { pass: "low", hertz: 700, swell: 800, resonance: 1.3 },
    sweep: { from: 0.98, seconds: 0.04 },
    vibrato: { hertz: 5, cents: 10, onset: 0.5 },
  },
];

/** Scoops up to each note, as someone does who whistles to seem brave. */
export const whistler: Instrument = [
  {
    wave: [1, 0.06, 0.03],
    envelope: { attack: 0.03, decay: 0.5, sustain: 0.7, release: 0.1 },
    sweep: { from: 0.94, seconds: 0.06 },
    vibrato: { hertz: 6, cents: 24, onset: 0.4 },
  },
];

/** A xylophone, dry and hollow. */
export const bones: Instrument = [
  { wave: "sine", seconds: 0.22, envelope: struck(0.26) },
  { wave: "sine", ratio: 3, gain: 0.3, seconds: 0.07, envelope: struck(0.07) },
];

export const glint: Instrument = [
  { wave: "sine", seconds: 0.5, envelope: struck(0.6), fm: { ratio: 4, depth: 0.5, decay: 0.15 } },
];

export const pizzicato: Instrument = [
  { wave: "pluck", seconds: 0.2, envelope: struck(0.3), filter: { pass: "low", hertz: 900, swell: 1400 } },
];

export const pluckedBass: Instrument = [
  {
    wave: [1, 0.7, 0.4, 0.2, 0.1],
    envelope: { attack: 0.008, decay: 0.55, release: 0.1 },
    filter: { pass: "low", hertz: 300, swell: 700 },
  },
];

export const horn: Instrument = [1, 1.004].map((ratio) => ({
  wave: "saw",
  ratio,
  gain: ratio === 1 ? 1 : 0.35,
  envelope: { attack: 0.045, decay: 0.6, sustain: 0.7, release: 0.16 },
  filter: { pass: "low", hertz: 400, swell: 1200, resonance: 1.1 },
  vibrato: { hertz: 4.8, cents: 9, onset: 0.6 },
}));

/** Short, hard strokes of the bow. */
export const cellos: Instrument = [1, 0.995].map((ratio) => ({
  wave: "saw",
  ratio,
  gain: ratio === 1 ? 1 : 0.4,
  envelope: { attack: 0.01, decay: 0.2, sustain: 0.3, release: 0.05 },
  filter: { pass: "low", hertz: 350, swell: 1300, resonance: 1.2 },
}));

/** Buzzes through the resonance of an open "oh". */
export const choir: Instrument = [1, 1.006, 0.995].map((ratio, singer) => ({
  wave: "saw",
  ratio,
  gain: singer === 0 ? 1 : 0.5,
  envelope: { attack: 0.3, release: 0.45 },
  filter: { pass: "low", hertz: 680, resonance: 1.8 },
  vibrato: { hertz: 4.4 + 0.5 * singer, cents: 10 },
}));

/** A bell's partials: the hum an octave down, and the minor third that makes it mournful. */
export const knell: Instrument = (
  [
    [0.5, 0.4, 2.4],
    [1, 1, 2],
    [1.19, 0.35, 1.4],
    [2, 0.5, 1],
    [3.01, 0.2, 0.5],
  ] as const
).map(([ratio, gain, seconds]) => ({ wave: "sine", ratio, gain, seconds, envelope: struck(seconds) }));

export const drip: Instrument = [
  { wave: "sine", seconds: 0.07, envelope: struck(0.08), sweep: { from: 0.55, seconds: 0.035 } },
];

export const woodblock: Instrument = [
  { wave: "sine", seconds: 0.05, envelope: struck(0.05), fm: { ratio: 1.6, depth: 1, decay: 0.02 } },
];

export const brush: Instrument = [
  {
    wave: "noise",
    seconds: 0.1,
    envelope: { attack: 0.01, decay: 0.11, release: 0.04 },
    filter: { pass: "band", hertz: 4400, resonance: 0.9 },
  },
];

/** Tuned by its note, so that one voice plays both the great drum and the small. */
export const warDrum: Instrument = [
  { wave: [1, 0.4, 0.15], seconds: 0.3, envelope: struck(0.32), sweep: { from: 1.9, seconds: 0.06 } },
  { wave: "noise", seconds: 0.08, gain: 1.2, envelope: struck(0.08), filter: { pass: "low", hertz: 500, swell: 900 } },
];

export const chains: Instrument = [
  { wave: "noise", seconds: 0.14, envelope: struck(0.15), filter: { pass: "band", hertz: 2900, resonance: 1.4 } },
  {
    wave: "sine",
    hertz: 880,
    gain: 0.12,
    seconds: 0.12,
    envelope: struck(0.12),
    fm: { ratio: 1.41, depth: 2.5, decay: 0.3 },
  },
];
