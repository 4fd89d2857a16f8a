import type { EffectLayer, EffectSource, Instrument } from "@gridcade/asset-build/sources";
import { clarinet, harmonium, marimba, musicBox, ocarina, ukulele, uprightBass } from "./band.js";

/** In dB. What the ducks do by themselves stays under the music, at -20; what the player achieves rises over it. */
const LEVEL = { footfall: -37, ride: -32, flock: -29, nudge: -27, travel: -23, reward: -20, milestone: -17 } as const;

interface Phrase {
  readonly notes: string;
  readonly step: number;
  readonly at?: number;
  readonly share?: number;
}

/** Phrases are in G, the key of the music that they are heard over. */
function phrase(instrument: Instrument, { share = 1, ...timing }: Phrase): EffectLayer[] {
  return instrument.map(({ gain = 1, ...layer }) => ({ ...layer, ...timing, gain: gain * share }));
}

/** A round blip that slides from one pitch to another: a bubble, a pop, a thud. */
function bloop(at: number, [from, to]: readonly [number, number], decay: number, gain = 1): EffectLayer {
  return {
    at,
    gain,
    wave: "sine",
    hertz: to,
    sweep: { from: from / to, seconds: decay * 0.6 },
    envelope: { attack: 0.005, decay, release: 0.03 },
  };
}

function rustle(at: number, hertz: number, [attack, decay]: readonly [number, number], gain = 1): EffectLayer {
  return {
    at,
    gain,
    wave: "noise",
    filter: { pass: "band", hertz, resonance: 1.1 },
    envelope: { attack, decay, release: 0.03 },
  };
}

/** A falling buzz through two resonances that open and close, as a bill does. */
function quack(at: number, hertz: number, seconds: number, gain = 1): EffectLayer[] {
  return [750, 1900].map((formant) => ({
    at,
    seconds,
    hertz,
    gain,
    wave: "saw",
    sweep: { from: 1.35, seconds },
    vibrato: { hertz: 55, cents: 70 },
    filter: { pass: "band", hertz: formant, swell: 550, resonance: 4 },
    envelope: { attack: 0.02, decay: 0.22, sustain: 0.3, release: 0.04 },
  }));
}

function peep(at: number): EffectLayer {
  return bloop(at, [1700, 2640], 0.11, 0.6);
}

function saucer(from: number, to: number, seconds: number): EffectLayer[] {
  return [1, 1.5].map((ratio) => ({
    wave: "triangle",
    hertz: to,
    ratio,
    seconds,
    gain: ratio === 1 ? 0.7 : 0.2,
    sweep: { from: from / to, seconds },
    vibrato: { hertz: 12, cents: 90 },
    envelope: { attack: 0.12, decay: 1.6, sustain: 0.3, release: 0.2 },
  }));
}

export const effects: readonly EffectSource[] = [
  {
    name: "step",
    loudness: LEVEL.footfall,
    layers: [bloop(0, [300, 210], 0.045), rustle(0, 1300, [0.008, 0.04], 0.9)],
  },
  {
    name: "other-step",
    loudness: LEVEL.footfall - 1,
    layers: [bloop(0, [260, 180], 0.05), rustle(0, 1000, [0.01, 0.045], 0.9)],
  },
  {
    name: "sail",
    loudness: LEVEL.ride,
    layers: [rustle(0, 900, [0.09, 0.3]), rustle(0.08, 2400, [0.08, 0.2], 0.3), bloop(0.03, [260, 440], 0.08, 0.25)],
  },
  {
    name: "roll",
    loudness: LEVEL.ride,
    layers: [
      rustle(0, 1100, [0.012, 0.1]),
      rustle(0.133, 1700, [0.012, 0.07], 0.55),
      bloop(0, [190, 147], 0.05, 0.5),
      bloop(0.066, [230, 196], 0.04, 0.3),
    ],
  },
  { name: "fly", loudness: LEVEL.ride, reverb: 0.2, layers: saucer(370, 392, 0.3) },
  { name: "bump", loudness: LEVEL.nudge, layers: [bloop(0, [330, 147], 0.13), rustle(0, 520, [0.003, 0.04])] },
  {
    name: "pick-up",
    loudness: LEVEL.reward - 2,
    reverb: 0.12,
    layers: [bloop(0, [390, 784], 0.07), ...phrase(marimba, { notes: "B5? D6", step: 0.055, at: 0.03 })],
  },
  {
    name: "basket-full",
    loudness: LEVEL.travel - 1,
    layers: [rustle(0, 900, [0.01, 0.08], 0.7), ...phrase(clarinet, { notes: "E4 - D4:2", step: 0.075 })],
  },
  { name: "ask", loudness: LEVEL.travel - 2, reverb: 0.15, layers: phrase(ocarina, { notes: "D5 A5:2", step: 0.085 }) },
  {
    name: "deposit",
    loudness: LEVEL.reward,
    reverb: 0.2,
    layers: [
      rustle(0, 2600, [0.04, 0.25], 0.3),
      ...phrase(marimba, { notes: "G4 B4 D5 E5 G5", step: 0.06 }),
      ...phrase(musicBox, { notes: "B5+D6", step: 0.1, at: 0.32, share: 0.5 }),
    ],
  },
  {
    name: "hatch",
    loudness: LEVEL.reward - 2,
    reverb: 0.15,
    layers: [
      ...[0, 0.11, 0.17].map((at) => rustle(at, 2400 + 4000 * at, [0.001, 0.025], 2)),
      bloop(0.25, [300, 784], 0.12),
      peep(0.42),
      peep(0.56),
    ],
  },
  { name: "quack", loudness: LEVEL.flock + 1, layers: [...quack(0, 262, 0.13), ...quack(0.19, 233, 0.1, 0.65)] },
  { name: "lay", loudness: LEVEL.flock, layers: [bloop(0, [220, 587], 0.11), bloop(0.12, [660, 784], 0.06, 0.35)] },
  {
    name: "duck-gone",
    loudness: LEVEL.flock,
    reverb: 0.3,
    layers: [
      ...[0, 0.09, 0.18].map((at) => rustle(at, 800, [0.025, 0.06], 1.4 - 3 * at)),
      ...phrase(musicBox, { notes: "B5 G5? E5?", step: 0.15, at: 0.1, share: 0.5 }),
    ],
  },
  {
    name: "last-ducks",
    loudness: LEVEL.reward,
    reverb: 0.25,
    layers: phrase(clarinet, { notes: "E5 C#5 E5 C#5", step: 0.16 }),
  },
  {
    name: "take-off",
    loudness: LEVEL.travel,
    reverb: 0.25,
    layers: [...saucer(196, 784, 0.75), rustle(0, 1100, [0.25, 0.5], 0.4)],
  },
  {
    name: "land",
    loudness: LEVEL.travel,
    reverb: 0.15,
    layers: [...saucer(784, 247, 0.5), bloop(0.55, [240, 110], 0.16), rustle(0.55, 1500, [0.02, 0.25], 0.5)],
  },
  {
    name: "board",
    loudness: LEVEL.travel - 1,
    layers: [rustle(0, 700, [0.002, 0.04]), ...phrase(marimba, { notes: "D4 G4", step: 0.09 })],
  },
  {
    name: "splash",
    loudness: LEVEL.nudge,
    layers: [
      rustle(0, 1500, [0.025, 0.32], 1.6),
      rustle(0.04, 3800, [0.05, 0.3], 0.4),
      bloop(0, [180, 420], 0.1, 0.7),
      bloop(0.13, [520, 980], 0.06, 0.3),
      bloop(0.23, [700, 1320], 0.05, 0.2),
    ],
  },
  {
    name: "whistle",
    loudness: LEVEL.travel,
    reverb: 0.25,
    layers: [...phrase(ocarina, { notes: "E5+G5+B5 - E5+G5+B5:4", step: 0.11 }), rustle(0.22, 3000, [0.08, 0.5], 0.6)],
  },
  {
    name: "passage",
    loudness: LEVEL.travel + 1,
    reverb: 0.5,
    layers: [
      rustle(0, 1800, [0.25, 0.35], 0.6),
      bloop(0, [587, 196], 0.3),
      ...phrase(musicBox, { notes: "G5? A5? B5 D6 E6 A6?", step: 0.06, at: 0.12, share: 0.6 }),
    ],
  },
  {
    name: "quota",
    loudness: LEVEL.milestone - 1,
    reverb: 0.3,
    layers: [
      ...phrase(ocarina, { notes: "D5 G5 A5 B5:4", step: 0.11 }),
      ...phrase(musicBox, { notes: "-:3 G5+D6:2 G6?", step: 0.11, share: 0.5 }),
      ...phrase(marimba, { notes: "G4:3 G4+D5", step: 0.11, share: 0.5 }),
    ],
  },
  {
    name: "won",
    loudness: LEVEL.milestone + 1,
    reverb: 0.3,
    layers: [
      ...phrase(ocarina, { notes: "B4 D5 G5 B5:2 G5 A5 G5 E5 F#5:2 A5 G5:6", step: 0.15 }),
      ...phrase(ukulele, { notes: "G3+B3+D4:3 G3+B3+D4:3 G3+C4+E4:3 A3+D4+F#4:3 B3+D4+G4:6", step: 0.15, share: 0.6 }),
      ...phrase(uprightBass, { notes: "G2:3 B2:3 C3:3 D3:3 G2:6", step: 0.15, share: 0.6 }),
      ...phrase(musicBox, { notes: "G5 B5 D6 G6", step: 0.1, at: 1.9, share: 0.4 }),
      peep(2.6),
      peep(2.75),
    ],
  },
  {
    name: "lost",
    loudness: LEVEL.reward,
    reverb: 0.35,
    layers: [
      ...phrase(clarinet, { notes: "B4:2 G4 Eb4:2 G4 D4:5", step: 0.22 }),
      ...phrase(harmonium, { notes: "E3+G3+B3:3 Eb3+G3+C4:3 D3+G3+B3:5", step: 0.22, share: 0.2 }),
    ],
  },
];
