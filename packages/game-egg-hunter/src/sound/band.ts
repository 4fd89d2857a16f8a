import type { Instrument } from "@gridcade/asset-build/sources";

export const ocarina: Instrument = [
  {
    wave: [1, 0.09, 0.07, 0.015],
    envelope: { attack: 0.035, decay: 0.5, sustain: 0.7, release: 0.13 },
    sweep: { from: 0.985, seconds: 0.05 },
    vibrato: { hertz: 5.1, cents: 13, onset: 0.45 },
  },
  {
    wave: "noise",
    gain: 0.05,
    envelope: { attack: 0.02, decay: 0.12, release: 0.05 },
    filter: { pass: "band", hertz: 1900, resonance: 1.5 },
  },
];

/** Mostly odd harmonics: hollow, and a little like a duck. */
export const clarinet: Instrument = [
  {
    wave: [1, 0.06, 0.5, 0.07, 0.22, 0.03, 0.08],
    envelope: { attack: 0.03, decay: 0.35, sustain: 0.65, release: 0.09 },
    filter: { pass: "low", hertz: 1000, swell: 1200 },
    vibrato: { hertz: 4.6, cents: 7, onset: 0.6 },
  },
];

export const musicBox: Instrument = [
  { wave: "sine", seconds: 0.8, envelope: { attack: 0.003, decay: 1.1, release: 0.3 } },
  { wave: "sine", ratio: 2.003, gain: 0.16, seconds: 0.4, envelope: { attack: 0.003, decay: 0.5, release: 0.1 } },
  { wave: "sine", ratio: 5.4, gain: 0.05, seconds: 0.1, envelope: { attack: 0.002, decay: 0.09, release: 0.03 } },
];

export const marimba: Instrument = [
  { wave: "sine", seconds: 0.3, envelope: { attack: 0.003, decay: 0.42, release: 0.1 } },
  { wave: "sine", ratio: 4, gain: 0.2, seconds: 0.08, envelope: { attack: 0.002, decay: 0.08, release: 0.03 } },
];

export const ukulele: Instrument = [
  { wave: "pluck", envelope: { attack: 0.005, decay: 1.1, release: 0.22 }, filter: { pass: "low", hertz: 1700 } },
  { wave: "triangle", gain: 0.2, envelope: { attack: 0.005, decay: 0.5, release: 0.15 } },
];

/** Its upper harmonics carry the line on a phone's speaker. */
export const uprightBass: Instrument = [
  {
    wave: [1, 0.55, 0.22, 0.09],
    envelope: { attack: 0.012, decay: 0.9, sustain: 0.1, release: 0.12 },
    filter: { pass: "low", hertz: 380, swell: 600 },
  },
];

export const harmonium: Instrument = [1, 1.003].map((ratio) => ({
  wave: [1, 0.3, 0.14, 0.05],
  ratio,
  gain: ratio === 1 ? 1 : 0.4,
  envelope: { attack: 0.4, release: 0.5 },
}));

export const seedShaker: Instrument = [
  {
    wave: "noise",
    seconds: 0.06,
    envelope: { attack: 0.014, decay: 0.07, release: 0.03 },
    filter: { pass: "band", hertz: 5200, resonance: 1.2 },
  },
];

export const handDrum: Instrument = [
  {
    wave: [1, 0.3, 0.1],
    seconds: 0.14,
    sweep: { from: 1.5, seconds: 0.03 },
    envelope: { attack: 0.003, decay: 0.18, release: 0.05 },
  },
];
