import type { TrackSource } from "@gridcade/asset-build/sources";
import { backbeat, bars, fill, floor, octaves, offbeat, rest, roll, sizzle, splash } from "./bars.js";
import { bass, crash, glass, hat, kick, pad, pulseLead, sawLead, sequencer, snare } from "./synths.js";

// The alarm leans on F, a semitone above the home note: that is the mothership. The answer is the ship's, and climbs.
const alarm = [
  "E5:2 E5 -:1 B4:2 E5:2 G5:3 F#5:3 E5:2 | B4:6 -:2 B4:2 C5:2 D5:2 E5:2",
  "F5:2 F5 -:1 C5:2 F5:2 A5:3 G5:3 F5:2 | E5:10 -:6",
  "E5:2 E5 -:1 B4:2 E5:2 G5:3 A5:3 B5:2 | C6:3 B5:3 G5:2 E5:4 G5:4",
  "A5:3 F5:3 C5:2 F5:4 A5:4 | F#5:6 D#5:6 B4:4",
];
const answer = "A4:3 C5:3 E5:2 A5:8 | G5:3 F#5:3 E5:2 F#5:4 D5:4 | B4:3 D5:3 G5:2 B5:8 | A5:3 G5:3 F#5:2 G5:4 E5:4";
const openEnding = "C5:3 E5:3 A5:2 C6:8 | B5:3 A5:3 G5:2 E5:4 G5:4 | F#5:6 E5:6 F#5:4 | D#5:12 -:4";
const closedEnding = "C5:3 E5:3 A5:2 C6:4 E6:4 | D#6:6 B5:6 F#5:4 | G5:3 F#5:3 E5:10 | -:8 F5:4 C5:4";
const lull = "G5:8 E5:8 | F#5:8 A5:8 | B5:12 G5:4 | E5:12 -:4 | G5:8 C6:8 | A5:8 F5:8 | F#5:8 E5:8 | D#5:8 F#5:8";

const drive = "1! 1 -:1 1! 1 -:1 1! 1 8:2 1 1 5:2 1 1";
const siren = "12! 8 5 10! 8 5 8! 5 12! 8 5 10! 8 5 3 5";
const stamp = "x:4 x:4 x:4 x:2 x?:2";

/** E minor, for the later waves. Each voice lists the same four parts of 8 bars: alarm, answer, lull, last answer. */
export const onslaught: TrackSource = {
  name: "onslaught",
  tempo: 152,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  chords: [
    "Em | Em | F | Em | Em | C | F | B",
    "Am | D | G | C | Am | Em | Bsus4 | B",
    "C | D | Em | Em | C | F | Bsus4 | B",
    "Am | D | G | C | Am | B7 | Em | Em F",
  ],
  voices: [
    { name: "alarm", instrument: pulseLead, loudness: -0.5, reverb: 0.3, bars: [...alarm, bars(24, rest)] },
    {
      name: "answer",
      instrument: sawLead,
      loudness: 1,
      reverb: 0.4,
      bars: [bars(8, rest), answer, openEnding, bars(8, rest), answer, closedEnding],
    },
    { name: "lull", instrument: glass, loudness: -1, reverb: 0.7, bars: [bars(16, rest), lull, bars(8, rest)] },
    { name: "sequencer", instrument: sequencer, loudness: -7, reverb: 0.3, register: "C3", bars: [siren] },
    { name: "pad", instrument: pad, loudness: -9, reverb: 0.6, register: "G3", bars: ["*:8 *:8"] },
    { name: "bass", instrument: bass, loudness: -2, register: "A1", bars: [bars(8, drive), bars(8, octaves)] },
    {
      name: "kick",
      instrument: kick,
      loudness: -1,
      bars: [bars(8, stamp), bars(8, floor), bars(8, "x:10 x?:6"), bars(8, floor)],
    },
    {
      name: "snare",
      instrument: snare,
      loudness: -7,
      reverb: 0.3,
      bars: [bars(8, backbeat, fill), bars(8, backbeat, fill), bars(8, "-:8 x:8", roll), bars(8, backbeat, fill)],
    },
    { name: "hat", instrument: hat, loudness: -17, bars: [bars(8, offbeat), bars(8, sizzle)] },
    { name: "crash", instrument: crash, loudness: -15, reverb: 0.4, bars: [splash] },
  ],
};
