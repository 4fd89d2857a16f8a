import type { EffectSource, Layer } from "@gridcade/asset-build/sources";

const BELL: Layer = {
  wave: "sine",
  fm: { ratio: 3, depth: 1.2, decay: 0.12 },
  envelope: { attack: 0.002, decay: 0.3, sustain: 0.1, release: 0.08 },
};

const HORN: Layer = {
  wave: "saw",
  filter: { pass: "low", hertz: 700, swell: 2200 },
  envelope: { attack: 0.008, decay: 0.2, sustain: 0.4, release: 0.05 },
};

export const TOP_DOWN_EFFECTS: readonly EffectSource[] = [
  { name: "gem", loudness: -19, layers: [{ ...BELL, notes: "A5 E6:2", step: 0.045 }] },
  { name: "alert", loudness: -17, layers: [{ ...HORN, notes: "A4 Eb5+A5:2", step: 0.05 }] },
  {
    name: "caught",
    loudness: -16,
    layers: [
      { ...HORN, notes: "E4 Eb4 A3+Eb3:2", step: 0.08 },
      { wave: "noise", filter: { pass: "low", hertz: 900 }, envelope: { attack: 0.001, decay: 0.1, release: 0.01 } },
    ],
  },
  {
    name: "open",
    loudness: -17,
    layers: [
      {
        wave: "noise",
        filter: { pass: "band", hertz: 420, resonance: 3 },
        notes: "x x? x x?",
        step: 0.04,
        envelope: { attack: 0.002, decay: 0.04, release: 0.01 },
      },
      { ...BELL, gain: 0.4, at: 0.15, notes: "A4+E5", step: 0.12 },
    ],
  },
  { name: "win", loudness: -16, layers: [{ ...BELL, notes: "A4 C5 E5 G#5 E5+A5+C#6:4", step: 0.065 }] },
];
