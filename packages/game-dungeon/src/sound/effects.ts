import type { EffectLayer, EffectSource } from "@gridcade/asset-build/sources";
import { CREATURE_KINDS, type GameEvent, type Luck, MONSTER_KINDS } from "../rules/index.js";
import { clank, creak, grit, knock, play, rumble, say, slide, thud, whoosh } from "./foley.js";
import { bassoon, bones, choir, glint, horn, knell, pizzicato, pluckedBass, warDrum, whistler } from "./pit-band.js";
import { CRIES, type Utterance, voiceOf } from "./voices.js";

/** A die sounds as its luck. The last four are no event of the rules. */
type SoundName =
  Exclude<GameEvent["type"], "die" | "wake" | Utterance> | `die-${Luck}` | "refuse" | "joined" | "countdown" | "belly";

/** In dB, beside music at -20. The more often a sound comes, the further under the music it stays. */
const LEVEL = { constant: -28, frequent: -26, act: -23, news: -20, disaster: -18, ending: -16 } as const;

/** A die bounces twice and settles. The note that follows tells its luck: low and falling, level, or high and rising. */
const roll: readonly EffectLayer[] = [
  knock(1050),
  knock(880, { at: 0.045, gain: 0.7 }),
  knock(960, { at: 0.075, gain: 0.4 }),
];

/** Tunes keep to D minor and F major, the keys of both tracks. Keyed by name, so that no event can lack its sound. */
const SOUNDS: Readonly<Record<SoundName, Omit<EffectSource, "name">>> = {
  refuse: {
    loudness: LEVEL.frequent,
    layers: [...say("ah", [233, 220], 0.06), ...say("oh", [185, 165], 0.09, { at: 0.12 })],
  },
  joined: {
    loudness: LEVEL.news,
    reverb: 0.25,
    layers: [knock(330), knock(330, { at: 0.12 }), ...play(bones, "A4 D5 F5+A5", 0.1, { at: 0.28, gain: 0.6 })],
  },

  countdown: { loudness: LEVEL.frequent, reverb: 0.2, layers: [knock(587), clank(294, 0.1, { gain: 0.5 })] },
  belly: {
    loudness: LEVEL.act,
    layers: [
      creak([75, 42], 0.55, { gain: 2 }),
      ...[0.15, 0.32, 0.41, 0.58].map((at) => slide([260 - 150 * at, 420 - 300 * at], 0.06, { at, gain: 0.3 })),
    ],
  },

  "die-bad": {
    loudness: LEVEL.frequent,
    layers: [...roll, ...play(bassoon, "Eb3 D3:2", 0.05, { at: 0.08, gain: 0.4 })],
  },
  "die-fair": { loudness: LEVEL.constant, layers: [...roll, ...play(bones, "A4", 0.1, { at: 0.08, gain: 0.6 })] },
  "die-great": { loudness: LEVEL.frequent, layers: [...roll, ...play(bones, "A5 D6", 0.05, { at: 0.07, gain: 0.6 })] },

  chest: {
    loudness: LEVEL.act,
    layers: [
      clank(660, 0.06, { gain: 0.4 }),
      creak([90, 190], 0.25, { at: 0.06, gain: 1.6 }),
      thud(147, 0.12, { at: 0.34, gain: 0.7 }),
    ],
  },
  eat: {
    loudness: LEVEL.frequent,
    layers: [
      ...[0, 0.11, 0.22].flatMap((at) => [
        grit(1700 - 2000 * at, 0.06, { at, gain: 3 }),
        thud(196, 0.04, { at, gain: 0.4 }),
      ]),
      slide([330, 165], 0.07, { at: 0.36, gain: 0.7 }),
    ],
  },
  mushroom: {
    loudness: LEVEL.frequent,
    reverb: 0.15,
    layers: [
      slide([200, 700], 0.04),
      { ...slide([349, 587], 0.28, { at: 0.09, gain: 0.6 }), vibrato: { hertz: 14, cents: 220 } },
    ],
  },
  shrine: {
    loudness: LEVEL.news - 1,
    reverb: 0.5,
    layers: [...play(choir, "F4+A4+C5", 0.6, { gain: 0.2 }), ...play(glint, "C6 F6? G6? A6?", 0.13)],
  },
  cage: {
    loudness: LEVEL.act,
    reverb: 0.15,
    layers: [clank(392, 0.12), clank(466, 0.1, { at: 0.09, gain: 0.7 }), clank(294, 0.4, { at: 0.2 }), grit(3000, 0.2)],
  },
  dig: {
    loudness: LEVEL.frequent,
    layers: [clank(740, 0.05, { gain: 0.5 }), thud(131, 0.08), grit(1100, 0.2, { at: 0.04, gain: 2 })],
  },
  disarm: {
    loudness: LEVEL.act - 1,
    layers: [...[0, 0.06, 0.12].map((at) => knock(1200 + 2500 * at, { at })), clank(587, 0.2, { at: 0.22, gain: 0.7 })],
  },
  lure: {
    loudness: LEVEL.act,
    reverb: 0.2,
    layers: [...play(glint, "A6 G#6", 0.08, { gain: 0.4 }), ...play(bassoon, "A3 G#3:3", 0.1, { at: 0.2, gain: 0.6 })],
  },
  prize: { loudness: LEVEL.news - 1, reverb: 0.25, layers: play(glint, "F5 A5 C6 F6", 0.06) },

  descend: { loudness: LEVEL.act - 1, reverb: 0.3, layers: play(pizzicato, "D5! A4 F4 D4? A3?", 0.075) },

  hit: { loudness: LEVEL.constant + 1, layers: [thud(147, 0.08), grit(1400, 0.045, { gain: 2.5 })] },
  slain: {
    loudness: LEVEL.act,
    layers: [
      thud(110, 0.14),
      whoosh(1600, 0.2, { gain: 2 }),
      ...play(bones, "A5 F5? D5 A4?", 0.045, { at: 0.08, gain: 0.5 }),
    ],
  },
  breed: {
    loudness: LEVEL.constant,
    layers: [
      slide([260, 620], 0.06),
      slide([1700, 2300], 0.035, { at: 0.12, gain: 0.6 }),
      slide([2200, 1800], 0.045, { at: 0.2, gain: 0.6 }),
    ],
  },

  spot: {
    loudness: LEVEL.act,
    reverb: 0.2,
    layers: [...play(pizzicato, "D4+G#4", 0.1), ...play(whistler, "G#5 A5:2", 0.06)],
  },
  snare: {
    loudness: LEVEL.news - 1,
    layers: [
      grit(2400, 0.04, { gain: 3 }),
      knock(620),
      { ...slide([220, 440], 0.35, { at: 0.03 }), wave: [1, 0.6, 0.4, 0.2], vibrato: { hertz: 21, cents: 260 } },
    ],
  },
  pit: {
    loudness: LEVEL.disaster - 1,
    reverb: 0.25,
    layers: [
      knock(260),
      grit(900, 0.14, { gain: 2 }),
      slide([1320, 330], 0.45, { at: 0.06, gain: 0.6 }),
      thud(73, 0.25, { at: 0.55 }),
      rumble(0.25, { at: 0.55 }),
    ],
  },
  gas: {
    loudness: LEVEL.news - 2,
    layers: [
      slide([120, 260], 0.06, { gain: 0.5 }),
      whoosh(3600, 1.1, { gain: 1.6 }),
      ...[0.2, 0.37, 0.46, 0.68].map((at) => slide([180 + 200 * at, 380 + 400 * at], 0.05, { at, gain: 0.25 })),
    ],
  },
  boulder: {
    loudness: LEVEL.disaster - 1,
    layers: [
      knock(220),
      whoosh(420, 1.3, { gain: 5 }),
      ...[0, 0.24, 0.44, 0.61, 0.75, 0.87].map((at) => thud(62 + 20 * at, 0.2, { at, gain: 0.7 - 0.4 * at })),
    ],
  },
  crash: {
    loudness: LEVEL.disaster,
    reverb: 0.25,
    layers: [
      thud(62, 0.4),
      rumble(0.6, { gain: 3 }),
      ...[0.16, 0.27, 0.33, 0.46].map((at) => knock(900 - 1100 * at, { at, gain: 0.6 - at })),
    ],
  },

  draw: {
    loudness: LEVEL.constant,
    layers: [whoosh(2800, 0.12, { gain: 2 }), ...play(pizzicato, "A4", 0.1, { at: 0.08 })],
  },
  place: {
    loudness: LEVEL.act - 1,
    layers: [thud(131, 0.08, { gain: 0.7 }), ...play(pizzicato, "C#4 D4", 0.09, { at: 0.05 })],
  },
  discard: {
    loudness: LEVEL.constant - 1,
    layers: [whoosh(1500, 0.16, { gain: 3 }), slide([440, 220], 0.12, { gain: 0.3 })],
  },

  knock: {
    loudness: LEVEL.act,
    reverb: 0.3,
    layers: [0, 0.15].flatMap((at) => [knock(196, { at }), thud(110, 0.09, { at })]),
  },

  halt: { loudness: LEVEL.frequent, layers: play(pizzicato, "F4 A4", 0.07) },
  full: { loudness: LEVEL.frequent, layers: [clank(392, 0.08), ...say("oh", [294, 220], 0.12, { at: 0.1 })] },
  "last-call": { loudness: LEVEL.act, reverb: 0.2, layers: play(horn, "A4 A4 D5:2", 0.09) },
  muster: { loudness: LEVEL.news - 1, layers: [...play(warDrum, "D2", 0.1), ...play(horn, "D4 A4:2", 0.1)] },
  take: { loudness: LEVEL.news - 1, reverb: 0.25, layers: play(glint, "D5 A5 D6", 0.08) },
  reroll: {
    loudness: LEVEL.act,
    layers: [0, 0.05, 0.09, 0.15, 0.23, 0.33].map((at, bounce) => knock(bounce % 2 ? 880 : 1100, { at, gain: 1 - at })),
  },
  swap: {
    loudness: LEVEL.act - 1,
    layers: [slide([440, 880], 0.14, { gain: 0.5 }), slide([880, 440], 0.14, { gain: 0.5 }), knock(960, { at: 0.17 })],
  },
  bank: { loudness: LEVEL.act - 1, layers: [knock(1050), knock(700, { at: 0.07 }), clank(587, 0.18, { at: 0.13 })] },
  unbank: { loudness: LEVEL.act - 1, layers: [slide([300, 900], 0.06), knock(1050, { at: 0.1 })] },

  floor: {
    loudness: LEVEL.disaster,
    reverb: 0.45,
    layers: [
      ...play(warDrum, "D2", 0.1),
      ...play(knell, "D4", 0.1, { gain: 0.4 }),
      ...play(bassoon, "- A3 D4 F4:3", 0.13, { gain: 0.5 }),
    ],
  },
  // Both endings start as the music's tune does: one turns to the major, and the other runs out of breath.
  escaped: {
    loudness: LEVEL.ending,
    reverb: 0.35,
    layers: [
      ...play(horn, "A3:2 D4:2 F#4 E4 D4:2 G4:2 B4:2 A4 B4 C#5:2 D5:8", 0.11),
      ...play(pizzicato, "D4+F#4+A4:4 D4+F#4+A4:4 D4+G4+B4:4 E4+G4+A4:4 D4+F#4+A4", 0.11, { gain: 0.5 }),
      ...play(pluckedBass, "D2:4 F#2:4 G2:4 A2:4 D2:8", 0.11, { gain: 0.7 }),
      ...play(glint, "D5 F#5 A5 D6 F#6", 0.07, { at: 1.76, gain: 0.35 }),
      ...say("eh", [587, 880], 0.25, { at: 2.55, gain: 0.6 }),
      ...say("ee", [494, 740], 0.3, { at: 2.65, gain: 0.6 }),
    ],
  },
  perished: {
    loudness: LEVEL.ending - 2,
    reverb: 0.4,
    layers: [
      ...play(bassoon, "A3:2 D4:2 F4:3 Eb4 Bb3:3 G3 C#3:3 - D3:5", 0.15),
      ...play(choir, "D3+F3+A3:7 Eb3+G3+Bb3:5 E3+G3+A3:4 D3+F3+A3:5", 0.15, { gain: 0.15 }),
      ...play(knell, "D4", 0.1, { at: 2.4, gain: 0.5 }),
    ],
  },
};

const SPOKEN: Readonly<Record<Utterance, Omit<EffectSource, "name" | "layers">>> = {
  select: { loudness: LEVEL.constant },
  order: { loudness: LEVEL.constant },
  hurt: { loudness: LEVEL.frequent + 1 },
  panic: { loudness: LEVEL.frequent },
  forget: { loudness: LEVEL.constant },
  death: { loudness: LEVEL.news, reverb: 0.3 },
  door: { loudness: LEVEL.constant },
};

/** A kick wakes the monsters, and must sound as if it would. */
const KICK = { loudness: LEVEL.news - 1, reverb: 0.3 };

export const effects: readonly EffectSource[] = [
  ...Object.entries(SOUNDS).map(([name, sound]) => ({ name, ...sound })),
  ...CREATURE_KINDS.flatMap((kind) =>
    Object.entries(voiceOf(kind)).map(([what, layers]) => ({
      name: `${what}-${kind}`,
      layers,
      ...(what === "door" && kind === "brute" ? KICK : SPOKEN[what as Utterance]),
    })),
  ),
  ...MONSTER_KINDS.map((kind) => ({ name: `wake-${kind}`, loudness: LEVEL.act - 1, layers: CRIES[kind] })),
];
