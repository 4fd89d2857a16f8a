import type { Instrument } from "@gridcade/asset-build/sources";

// One band plays every track and every fanfare, so that the game sounds like one place.

export const trumpet: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.025, decay: 0.4, sustain: 0.72, release: 0.09 },
    filter: { pass: "low", hertz: 600, swell: 2300, resonance: 0.9 },
    // A brass player reaches a note from just below it.
    sweep: { from: 0.98, seconds: 0.035 },
    vibrato: { hertz: 5.4, cents: 11, onset: 0.5 },
  },
  {
    wave: [0.4, 1, 0.7, 0.3, 0.1],
    gain: 0.22,
    ratio: 1.003,
    envelope: { attack: 0.04, decay: 0.4, sustain: 0.8, release: 0.1 },
  },
];

export const horn: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.05, decay: 0.6, sustain: 0.8, release: 0.14 },
    filter: { pass: "low", hertz: 350, swell: 750 },
    vibrato: { hertz: 4.7, cents: 6, onset: 0.6 },
  },
];

export const tuba: Instrument = [
  {
    wave: [1, 0.8, 0.5, 0.3, 0.18, 0.1, 0.05],
    envelope: { attack: 0.018, decay: 0.45, sustain: 0.45, release: 0.08 },
    filter: { pass: "low", hertz: 220, swell: 600 },
  },
];

export const flute: Instrument = [
  {
    wave: [1, 0.28, 0.12, 0.04, 0.015],
    envelope: { attack: 0.04, decay: 0.5, sustain: 0.8, release: 0.1 },
    vibrato: { hertz: 5.1, cents: 14, onset: 0.45 },
  },
  {
    wave: "noise",
    gain: 0.14,
    envelope: { attack: 0.015, decay: 0.12, sustain: 0.2, release: 0.06 },
    filter: { pass: "band", hertz: 2200, resonance: 1.6 },
  },
];

export const clarinet: Instrument = [
  {
    wave: [1, 0.06, 0.5, 0.08, 0.22, 0.04, 0.08],
    envelope: { attack: 0.04, decay: 0.5, sustain: 0.85, release: 0.1 },
    filter: { pass: "low", hertz: 900, swell: 1400 },
    vibrato: { hertz: 4.8, cents: 6, onset: 0.6 },
  },
];

/** Two reeds tuned a little apart, which beat. */
export const concertina: Instrument = [
  { ratio: 0.999, gain: 1 },
  { ratio: 1.005, gain: 0.45 },
].map((reed) => ({
  ...reed,
  wave: [1, 0.55, 0.6, 0.25, 0.3, 0.12, 0.14, 0.06, 0.05],
  envelope: { attack: 0.022, decay: 0.3, sustain: 0.8, release: 0.06 },
  filter: { pass: "low", hertz: 2800 },
}));

function bowed(attack: number, release: number, brightness: number): Instrument {
  // No two players agree on pitch or vibrato, and that is the sound of a section.
  return [
    { ratio: 1, gain: 1, vibrato: { hertz: 5.3, cents: 9, onset: 0.3 } },
    { ratio: 0.9965, gain: 0.45, vibrato: { hertz: 4.6, cents: 8 } },
    { ratio: 1.0045, gain: 0.4, vibrato: { hertz: 6, cents: 7 } },
  ].map((player) => ({
    ...player,
    wave: "saw",
    envelope: { attack, release },
    filter: { pass: "low", hertz: brightness },
  }));
}

export const strings: Instrument = bowed(0.2, 0.4, 1400);
export const fiddles: Instrument = bowed(0.06, 0.16, 2500);

export const shortBow: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.01, decay: 0.25, sustain: 0.15, release: 0.05 },
    filter: { pass: "low", hertz: 500, swell: 1500 },
  },
];

export const harp: Instrument = [
  {
    wave: "pluck",
    seconds: 0.7,
    envelope: { attack: 0.003, decay: 1.8, release: 0.4 },
    filter: { pass: "low", hertz: 1200, swell: 1800 },
  },
];

export const lute: Instrument = [
  {
    wave: "pluck",
    envelope: { attack: 0.002, decay: 1, release: 0.12 },
    filter: { pass: "low", hertz: 1800, swell: 2500 },
  },
];

export const pluckedBass: Instrument = [
  {
    wave: "pluck",
    envelope: { attack: 0.006, decay: 1.6, release: 0.12 },
    filter: { pass: "low", hertz: 400, swell: 600 },
  },
];

export const bells: Instrument = [
  {
    wave: "sine",
    seconds: 0.5,
    envelope: { attack: 0.002, decay: 0.9, release: 0.3 },
    fm: { ratio: 3, depth: 0.7, decay: 0.25 },
  },
];

export const timpani: Instrument = [
  {
    wave: "sine",
    seconds: 0.6,
    envelope: { attack: 0.004, decay: 0.9, release: 0.3 },
    sweep: { from: 1.1, seconds: 0.05 },
  },
  { wave: "sine", ratio: 1.5, gain: 0.45, seconds: 0.4, envelope: { attack: 0.004, decay: 0.5, release: 0.2 } },
  { wave: "sine", ratio: 1.99, gain: 0.3, seconds: 0.3, envelope: { attack: 0.004, decay: 0.4, release: 0.2 } },
  {
    wave: "noise",
    gain: 1.5,
    seconds: 0.08,
    envelope: { attack: 0.002, decay: 0.08, release: 0.02 },
    filter: { pass: "low", hertz: 700 },
  },
];

function drum(hertz: number, seconds: number): Instrument {
  return [
    {
      wave: [1, 0.2],
      hertz,
      seconds,
      envelope: { attack: 0.003, decay: seconds, release: 0.05 },
      sweep: { from: 1.9, seconds: 0.045 },
    },
    {
      wave: "noise",
      gain: 0.8,
      seconds: 0.05,
      envelope: { attack: 0.002, decay: 0.05, release: 0.02 },
      filter: { pass: "low", hertz: 12 * hertz },
    },
  ];
}

export const bassDrum: Instrument = drum(58, 0.26);
export const frameDrum: Instrument = drum(98, 0.2);

export const snare: Instrument = [
  {
    wave: "noise",
    seconds: 0.15,
    envelope: { attack: 0.002, decay: 0.16, release: 0.04 },
    filter: { pass: "band", hertz: 2200, swell: 1200, resonance: 0.8 },
  },
  { wave: "triangle", hertz: 195, gain: 0.35, seconds: 0.07, envelope: { attack: 0.002, decay: 0.08, release: 0.02 } },
];

export const shaker: Instrument = [
  {
    wave: "noise",
    seconds: 0.08,
    envelope: { attack: 0.012, decay: 0.08, release: 0.03 },
    filter: { pass: "band", hertz: 6000, resonance: 1.8 },
  },
];

export const cymbal: Instrument = [
  {
    wave: "noise",
    seconds: 1.2,
    envelope: { attack: 0.005, decay: 1.7, release: 0.5 },
    filter: { pass: "band", hertz: 4800, swell: 1500, resonance: 1.2 },
  },
];

export const surf: Instrument = [
  {
    wave: "noise",
    seconds: 4,
    envelope: { attack: 1.8, decay: 5, release: 1.5 },
    filter: { pass: "low", hertz: 350, swell: 1200, resonance: 0.5 },
  },
];
