import type { EffectLayer, EffectSource, Envelope, Instrument } from "@gridcade/asset-build/sources";
import { glass, pad, ping, pulseLead, sawLead, sequencer } from "./synths.js";

/** Tunes keep to E minor and G major, so that they agree with the music under them. */
function tune(instrument: Instrument, phrase: { notes: string; step: number }): EffectLayer[] {
  return instrument.map((layer) => ({ ...layer, ...phrase }));
}

/** A thump that drops to `hertz`, under noise that dulls as it dies. */
function explosion(hertz: number, seconds: number, at = 0): EffectLayer[] {
  return [
    { at, wave: [1, 0.4, 0.2], hertz, gain: 0.6, envelope: ping(seconds), sweep: { from: 3.5, seconds: seconds / 3 } },
    { at, wave: "noise", gain: 1.6, envelope: ping(seconds), filter: { pass: "low", hertz: 450, swell: 4200 } },
  ];
}

/** A blast with a note in it. The notes make up E minor, so a run of kills plays along with the music. */
function kill(of: string, note: string, thump: number): EffectSource {
  return {
    name: `killed-${of}`,
    loudness: -22,
    reverb: 0.12,
    layers: [
      ...explosion(thump, 0.22),
      {
        wave: [1, 0.3, 0.15],
        notes: note,
        step: 0.2,
        gain: 0.55,
        envelope: ping(0.24),
        sweep: { from: 2, seconds: 0.03 },
      },
    ],
  };
}

const roar: Envelope = { attack: 0.05, decay: 1.15, sustain: 0.75, release: 0.35 };

/** The music averages -20 dB. Shots stay well under it, and what happens once in a while stands above it. */
export const effects: readonly EffectSource[] = [
  {
    name: "fired",
    loudness: -30,
    layers: [{ wave: [1, 0.25, 0.3], hertz: 494, envelope: ping(0.09), sweep: { from: 3.6, seconds: 0.07 } }],
  },
  kill("0", "E5", 82),
  kill("1", "G5", 98),
  kill("2", "B4", 62),
  kill("deserter", "B5+E6", 123),
  {
    name: "fired-fan",
    loudness: -28,
    layers: [
      { wave: "noise", envelope: ping(0.08), filter: { pass: "band", hertz: 1500, swell: 2200 } },
      { wave: "triangle", hertz: 330, envelope: ping(0.1), sweep: { from: 3, seconds: 0.06 } },
    ],
  },
  {
    name: "fired-rail",
    loudness: -25,
    layers: [
      { wave: "saw", hertz: 123, gain: 0.5, envelope: ping(0.2), sweep: { from: 14, seconds: 0.09 } },
      { wave: "noise", envelope: ping(0.04), filter: { pass: "high", hertz: 4000 } },
    ],
  },
  {
    name: "fired-seeker",
    loudness: -30,
    layers: [
      { wave: "noise", envelope: { attack: 0.06, release: 0.1 }, filter: { pass: "band", hertz: 700, swell: 1800 } },
    ],
  },
  {
    name: "struck",
    loudness: -27,
    layers: [
      { wave: [1, 0, 0.5, 0, 0.3], hertz: 247, envelope: ping(0.06), sweep: { from: 2, seconds: 0.02 } },
      { wave: "noise", envelope: ping(0.03), filter: { pass: "band", hertz: 3000 } },
    ],
  },
  {
    name: "grazed",
    loudness: -24,
    layers: [{ wave: [1, 0.2], hertz: 1976, envelope: ping(0.1), sweep: { from: 0.7, seconds: 0.03 } }],
  },
  { name: "combo-up", loudness: -21, layers: tune(pulseLead, { notes: "E5 B5:2", step: 0.05 }) },
  {
    name: "warned",
    loudness: -29,
    layers: [
      { wave: "triangle", hertz: 784, envelope: { attack: 0.22, release: 0.04 }, sweep: { from: 0.4, seconds: 0.24 } },
    ],
  },
  {
    name: "shot",
    loudness: -26,
    layers: [{ wave: [1, 0.6, 0.2], hertz: 165, envelope: ping(0.12), sweep: { from: 3, seconds: 0.1 } }],
  },
  {
    name: "ray",
    loudness: -20,
    layers: [
      { wave: "saw", hertz: 98, gain: 0.5, envelope: ping(0.4), vibrato: { hertz: 40, cents: 200 } },
      { wave: "noise", envelope: ping(0.3), filter: { pass: "band", hertz: 2400 } },
    ],
  },
  {
    name: "boss-coming",
    loudness: -16,
    layers: tune(sawLead, { notes: "E3+A#3:3 - E3+A#3:3 - E3+A#3:4", step: 0.09 }),
  },
  { name: "no-beam", loudness: -26, layers: tune(sequencer, { notes: "B3 E3:2", step: 0.07 }) },
  { name: "pause", loudness: -24, layers: tune(pulseLead, { notes: "B4 E4", step: 0.07 }) },
  { name: "resume", loudness: -24, layers: tune(pulseLead, { notes: "E4 B4", step: 0.07 }) },
  {
    name: "next-wave",
    loudness: -16,
    reverb: 0.4,
    layers: [
      ...tune(sawLead, { notes: "E3+B3:2 E3+B3 G3+D4:3 B3+F#4:6", step: 0.09 }),
      { wave: "noise", envelope: { attack: 0.54, release: 0.3 }, filter: { pass: "band", hertz: 300, swell: 2600 } },
      ...explosion(62, 0.5, 0.54),
    ],
  },
  {
    name: "record",
    loudness: -17,
    reverb: 0.35,
    layers: [
      ...tune(pulseLead, { notes: "D5 G5 B5 D6:2 B5 D6:5", step: 0.08 }),
      ...tune(glass, { notes: "-:6 G5+B5?:5", step: 0.08 }),
    ],
  },
  {
    name: "ejected",
    loudness: -26,
    layers: [
      { wave: "noise", envelope: ping(0.05), filter: { pass: "band", hertz: 1800 } },
      {
        wave: "triangle",
        hertz: 1319,
        envelope: { attack: 0.04, decay: 0.2, sustain: 0.3, release: 0.05 },
        sweep: { from: 0.35, seconds: 0.16 },
        vibrato: { hertz: 24, cents: 110 },
      },
    ],
  },
  { name: "caught-life", loudness: -17, reverb: 0.3, layers: tune(glass, { notes: "G5 B5 D6 G6:3", step: 0.07 }) },
  {
    name: "caught-beam",
    loudness: -18,
    reverb: 0.25,
    layers: tune(sawLead, { notes: "E4 B4 E5 B4 E5 B5+E5:4", step: 0.045 }),
  },
  {
    name: "beam",
    loudness: -14,
    layers: [
      ...explosion(62, 0.4),
      ...[82.4, 83.3, 123.5, 165.6].map(
        (hertz): EffectLayer => ({
          wave: "saw",
          hertz,
          gain: 0.35,
          envelope: roar,
          sweep: { from: 0.5, seconds: 0.18 },
          filter: { pass: "low", hertz: 300, swell: 2200, resonance: 2.5 },
        }),
      ),
      { wave: "noise", gain: 1.3, envelope: roar, filter: { pass: "band", hertz: 300, swell: 1200 } },
      {
        wave: "sine",
        hertz: 659,
        gain: 0.14,
        envelope: roar,
        sweep: { from: 0.25, seconds: 0.3 },
        vibrato: { hertz: 19, cents: 90 },
      },
    ],
  },
  {
    name: "ship-lost",
    loudness: -14,
    reverb: 0.3,
    layers: [
      ...explosion(73, 0.4),
      ...explosion(49, 0.9, 0.13),
      { wave: "saw", hertz: 82, gain: 0.3, envelope: ping(1), sweep: { from: 9, seconds: 0.8 } },
    ],
  },
  {
    name: "ship-returned",
    loudness: -21,
    reverb: 0.3,
    layers: [
      { wave: "triangle", hertz: 659, envelope: { attack: 0.28, release: 0.1 }, sweep: { from: 0.25, seconds: 0.28 } },
      ...tune(glass, { notes: "-:3 E5+B5:2", step: 0.09 }),
    ],
  },
  {
    name: "game-over",
    loudness: -16,
    reverb: 0.45,
    layers: [
      ...tune(pulseLead, { notes: "B5:2 G5 E5 C5:2 A4:2 F#4:2 D#4:2 E4:7", step: 0.14 }),
      ...tune(pad, { notes: "E3+B3?:4 A2+E3?:2 B2+F#3?:4 E2+B2+G3?:7", step: 0.14 }),
    ],
  },
  {
    name: "start",
    loudness: -16,
    reverb: 0.35,
    layers: [
      ...tune(sawLead, { notes: "E4 B4 E5 F#5 E5+B5:5", step: 0.08 }),
      { wave: "noise", envelope: { attack: 0.32, release: 0.2 }, filter: { pass: "band", hertz: 400, swell: 3600 } },
    ],
  },
];
