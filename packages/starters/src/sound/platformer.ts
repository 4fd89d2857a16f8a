import type { EffectSource, Layer } from "@gridcade/asset-build/sources";

const CHIP: Layer = {
  wave: "square",
  filter: { pass: "low", hertz: 3800 },
  envelope: { attack: 0.003, decay: 0.2, sustain: 0.3, release: 0.06 },
};

export const PLATFORMER_EFFECTS: readonly EffectSource[] = [
  {
    name: "jump",
    loudness: -21,
    layers: [
      {
        ...CHIP,
        hertz: 660,
        sweep: { from: 0.4, seconds: 0.11 },
        envelope: { attack: 0.004, decay: 0.14, release: 0.01 },
      },
    ],
  },
  { name: "gem", loudness: -19, layers: [{ ...CHIP, notes: "G5 D6 G6:2", step: 0.04 }] },
  {
    name: "stomp",
    loudness: -16,
    layers: [
      {
        wave: "triangle",
        hertz: 130,
        sweep: { from: 4, seconds: 0.07 },
        envelope: { attack: 0.002, decay: 0.13, release: 0.01 },
      },
      {
        wave: "noise",
        gain: 0.5,
        filter: { pass: "band", hertz: 1400 },
        envelope: { attack: 0.001, decay: 0.05, release: 0.01 },
      },
    ],
  },
  {
    name: "hurt",
    loudness: -17,
    layers: [{ ...CHIP, notes: "Bb4 F#4 C4:2", step: 0.055, sweep: { from: 1.3, seconds: 0.05 } }],
  },
  {
    name: "win",
    loudness: -16,
    layers: [
      { ...CHIP, notes: "G4 B4 D5 E5 D5 B5+G5:4", step: 0.075 },
      { ...CHIP, wave: "triangle", notes: "G3:3 C4:2 G3:4", step: 0.075 },
    ],
  },
];
