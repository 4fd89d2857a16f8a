import type { TrackSource } from "@gridcade/asset-build/sources";
import { bells, clarinet, flute, frameDrum, harp, pluckedBass, shaker, strings } from "./instruments.js";
import { repeat } from "./repeat.js";

const opening = "C5:2 A5 A5 G5 F5 | D5:2 F5 Bb5:3 | A5:2 C6 A5 G5 F5";
const question = [opening, "G5:3 E5:2 C5 | D5:2 A5 A5 G5 F5 | F5:2 D5 Bb4:2 D5 | G5 A5 Bb5 D5:2 F5 | E5:2 D5 C5:2 -"];
const answer = [opening, "G5:3 E5:2 C#5 | D5:2 A5 D6:2 C6 | Bb5:2 F5 D5:2 F5 | E5 G5 Bb5 G5:2 E5 | F5:5 -"];
const counterLine = [
  "A4:3 F4:3 | F4:3 D4 F4 G4 | F4:3 A4:3 | A4:3 G4:3",
  "F4:3 A4:2 F4 | D4:3 F4:2 Bb4 | G4:3 Bb4:3 | A4:2 G4 F4:2 -",
];
const answerChords = "F | Bb | F | A7 | Dm | Bb | C7 | F";
const tacet = repeat(8, "-:6");

/** A pastoral in F and 6/8, A A' B A'. The clarinet takes the middle, while the flute answers like a bird. */
export const meadow: TrackSource = {
  name: "meadow",
  tempo: 68,
  beatsPerBar: 2,
  stepsPerBeat: 3,
  chords: ["F | Bb | F | C | Dm | Bb | Gm | C", answerChords, "Dm | Am | Bb | F | Gm | Dm | G7 | C", answerChords],
  voices: [
    {
      name: "flute",
      instrument: flute,
      loudness: 0,
      reverb: 0.4,
      bars: [
        ...question,
        ...answer,
        "-:6 | -:3 E5? A5? E5? | -:6 | -:2 F5? A5? C6? A5? | -:6 | -:3 F5? A5? F5? | -:6 | -:6",
        ...answer,
      ],
    },
    {
      name: "clarinet tune",
      instrument: clarinet,
      loudness: -1,
      reverb: 0.4,
      bars: [
        ...tacet,
        ...tacet,
        "F4:3 A4:2 D5 | C5:3 A4:2 E4 | F4:3 Bb4:2 D5 | C5:5 A4",
        "Bb4:2 D5 G5:2 F5 | F5:2 E5 D5:2 A4 | B4:2 D5 F5 E5 D5 | E5:3 G4:2 -",
        ...tacet,
      ],
    },
    {
      name: "clarinet counter-line",
      instrument: clarinet,
      loudness: -8,
      reverb: 0.4,
      bars: [...tacet, ...counterLine, ...tacet, ...counterLine],
    },
    {
      name: "harp",
      instrument: harp,
      loudness: -4,
      reverb: 0.4,
      register: "E3",
      bars: ["1 5 8 10 8 5 | 1 5 8 10:2 5"],
    },
    {
      name: "strings",
      instrument: strings,
      loudness: -12,
      reverb: 0.6,
      register: "A3",
      bars: [...repeat(16, "*?:6"), ...repeat(16, "*:6")],
    },
    {
      name: "bells",
      instrument: bells,
      loudness: -14,
      reverb: 0.6,
      register: "C5",
      bars: [...repeat(24, "-:6"), ...repeat(3, "8:3 5:3 | -:2 5 10:3"), "8:3 5:3 | -:2 3 5 8:2"],
    },
    { name: "bass", instrument: pluckedBass, loudness: -3, register: "C2", bars: ["1:3 5:3 | 1:5 5?"] },
    { name: "shaker", instrument: shaker, loudness: -23, reverb: 0.2, bars: ["x:2 x? x:2 x? | x:2 x? x x? x?"] },
    {
      name: "frame drum",
      instrument: frameDrum,
      loudness: -13,
      reverb: 0.2,
      bars: [...tacet, ...repeat(4, "x:5 x? | x:3 x?:3")],
    },
  ],
};
