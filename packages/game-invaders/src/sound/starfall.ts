import type { TrackSource } from "@gridcade/asset-build/sources";
import { backbeat, bars, fill, floor, octaves, offbeat, rest, roll, sizzle, splash } from "./bars.js";
import { bass, crash, glass, hat, kick, pad, pulseLead, sawLead, sequencer, snare } from "./synths.js";

// The chorus stretches the verse's rhythm of three, three and two to twice its length, so the two sound related.
const verse = [
  "B4:3 E5:3 B5:2 A5:2 G5:2 F#5:2 G5:2 | E5:6 B4:2 -:4 B4:2 D5:2",
  "E5:3 G5:3 B5:2 A5:2 G5:2 E5:2 G5:2 | F#5:6 D5:2 A4:4 -:4",
  "B4:3 E5:3 B5:2 A5:2 G5:2 F#5:2 G5:2 | D5:3 G5:3 B5:2 D6:4 B5:4",
  "C6:3 B5:3 A5:2 E5:4 G5:2 A5:2 | F#5:8 D#5:4 -:4",
];
const chorus = "E5:6 G5:6 C6:4 | A5:6 F#5:6 D5:2 E5:2 | F#5:6 A5:6 D6:4 | B5:6 G5:6 E5:4";
const openEnding = "A5:3 B5:3 C6:2 B5:4 A5:4 | F#5:3 G5:3 A5:2 D6:4 C6:4 | B5:10 A5:2 G5:4 | F#5:12 -:4";
const closedEnding = "A5:3 B5:3 C6:2 E6:4 C6:4 | B5:3 A5:3 F#5:2 D#5:4 F#5:4 | E5:16 | ~:4 -:12";
const drift = [
  "E5:6 C5:6 B4:2 C5:2 | B4:6 G4:6 -:4 | E5:6 C5:6 B4:2 A4:2 | G4:6 B4:6 E5:4",
  "A5:6 F5:6 E5:4 | G5:6 E5:6 C5:4 | E5:6 F#5:6 B4:4 | D#5:6 F#5:6 B5:4",
];

const gallop = "1:2 1 1 8:2 1 1 1:2 1 1 8:2 1 1";
const ripple = "1! 5 8 10! 5 8 12! 8 1! 5 8 10! 5 8 12! 10";

/**
 * E minor. Each voice lists the same five parts: launch (4 bars), verse, chorus, drift and last chorus (8 each).
 * In the drift the drums fall away, to rest the ear before the tune returns.
 */
export const starfall: TrackSource = {
  name: "starfall",
  tempo: 138,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  chords: [
    "Em | Em | C | D",
    "Em | Em | Cmaj7 | D | Em | G | Am7 | Bsus4 B",
    "C | D | Bm7 | Em | Am | D | G | Bsus4 B",
    "Am | Em | Am | Em | Fmaj7 | C | Bsus4 | B",
    "C | D | Bm7 | Em | Am | B7 | Em | Em D",
  ],
  voices: [
    {
      name: "verse",
      instrument: pulseLead,
      loudness: -1.5,
      reverb: 0.35,
      bars: [bars(4, rest), ...verse, bars(24, rest)],
    },
    {
      name: "chorus",
      instrument: sawLead,
      loudness: 1,
      reverb: 0.45,
      bars: [bars(12, rest), chorus, openEnding, bars(8, rest), chorus, closedEnding],
    },
    {
      name: "glass",
      instrument: glass,
      loudness: -1,
      reverb: 0.7,
      register: "A4",
      bars: [bars(20, rest), ...drift, bars(8, "-:2 8?:2 5?:4 -:2 3?:2 5?:4")],
    },
    { name: "sequencer", instrument: sequencer, loudness: -7, reverb: 0.35, register: "C3", bars: [ripple] },
    { name: "pad", instrument: pad, loudness: -8, reverb: 0.6, register: "G3", bars: ["*:8 *:8"] },
    {
      name: "bass",
      instrument: bass,
      loudness: -2,
      register: "A1",
      bars: [bars(12, gallop), bars(8, octaves), bars(4, "1:6 1:10"), bars(4, gallop), bars(8, octaves)],
    },
    {
      name: "kick",
      instrument: kick,
      loudness: -1,
      bars: [bars(20, floor), bars(4, rest), bars(4, "x:8 x:8"), bars(8, floor)],
    },
    {
      name: "snare",
      instrument: snare,
      loudness: -7,
      reverb: 0.35,
      bars: [
        bars(4, rest, fill),
        bars(8, backbeat, fill),
        bars(8, backbeat),
        bars(8, rest, roll),
        bars(8, backbeat, fill),
      ],
    },
    {
      name: "hat",
      instrument: hat,
      loudness: -17,
      bars: [bars(12, offbeat), bars(8, sizzle), bars(4, rest), bars(4, offbeat), bars(8, sizzle)],
    },
    {
      name: "crash",
      instrument: crash,
      loudness: -15,
      reverb: 0.4,
      bars: [bars(4, rest), splash, splash, splash, splash],
    },
  ],
};
