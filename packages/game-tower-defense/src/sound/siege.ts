import type { TrackSource } from "@gridcade/asset-build/sources";
import { bassDrum, cymbal, fiddles, horn, shortBow, snare, strings, timpani, trumpet, tuba } from "./instruments.js";
import { repeat } from "./repeat.js";

const opening = "C5:3 G4:3 C5 D5 | Eb5:3 D5 C5:2 G4:2 | Ab4:3 C5:3 Eb5:2 | D5:3 C5 Bb4:4";
const question = [opening, "C5:3 G4:3 C5 Eb5 | F5:3 G5 Ab5:2 F5:2 | F5:3 Db5:3 Ab4:2 | B4:3 C5 D5:3 -"];
const answer = [opening, "G5:3 Eb5:3 C5 Eb5 | Ab5:3 G5 F5:2 C5:2 | Eb5:3 C5 D5:2 B4:2 | C5:6 -:2"];
const hornAnswer = [
  "Eb4:8 | G4:4 Eb4:4 | C4:3 Eb4:3 Ab4:2 | F4:4 D4 Eb4 F4:2",
  "Eb4:4 G4:4 | F4:4 Ab4:4 | Ab4:4 G4:2 F4:2 | Eb4:3 D4 C4:4",
];
const answerChords = "Cm | Cm | Ab | Bb | Cm | Fm | Ab G7 | Cm";
const tacet = repeat(8, "-:8");
const muster = repeat(4, "-:8");
const charge = [...repeat(3, "-:2 x x? -:2 x x?"), "-:2 x x? x? x x x!"];

/** C minor, in bars of three, three and two: four bars of muster, then A A' B A'. The D flat chord is the dread. */
export const siege: TrackSource = {
  name: "siege",
  tempo: 144,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  chords: [
    "Cm | Cm | Db | G",
    "Cm | Cm | Ab | Bb | Cm | Fm | Db | G",
    answerChords,
    "Ab | Eb | Fm | Cm | Db | Ab | Ddim | G",
    answerChords,
  ],
  voices: [
    {
      name: "trumpet",
      instrument: trumpet,
      loudness: 0,
      reverb: 0.4,
      bars: [...muster, ...question, ...answer, ...tacet, ...answer],
    },
    {
      name: "fiddles",
      instrument: fiddles,
      loudness: 0,
      reverb: 0.5,
      bars: [
        ...muster,
        ...tacet,
        ...tacet,
        "C5:4 Eb5:2 Ab5:2 | G5:6 Eb5:2 | F5:4 Ab5:2 C6:2 | G5:8",
        "F5:4 Ab5:2 Db6:2 | C6:6 Ab5:2 | Ab5:4 F5:2 D5:2 | G5:4 B5:4",
        "C6?:8 | G5?:8 | Ab5?:8 | F5?:4 Bb5?:4 | C6?:8 | C6?:4 Ab5?:4 | Ab5?:4 G5?:4 | G5?:6 -:2",
      ],
    },
    {
      name: "horn",
      instrument: horn,
      loudness: -5,
      reverb: 0.45,
      bars: [
        "-:8 | C4:3 G3:3 C4:2 | Db4:3 Ab3:3 F4:2 | D4:6 B3:2",
        "C4:6 -:2 | -:8 | -:8 | -:4 D4 Eb4 F4:2 | Eb4:8 | C4:4 F4:4 | Ab4:4 F4:4 | G4:4 G3 B3 D4:2",
        ...hornAnswer,
        "Ab3:8 | Bb3:3 Eb4:3 G4:2 | Ab4:4 F4:4 | Eb4:3 C4:3 G3:2",
        "Ab3:4 F4:4 | Eb4:3 C4:3 Eb4:2 | F4:8 | D4:4 G3 B3 D4:2",
        ...hornAnswer,
      ],
    },
    {
      name: "ostinato",
      instrument: shortBow,
      loudness: -6,
      reverb: 0.3,
      register: "F3",
      bars: ["8! 1 5 8! 1 5 10! 5"],
    },
    { name: "strings", instrument: strings, loudness: -11, reverb: 0.6, register: "G3", bars: ["*:4 *:4"] },
    {
      name: "bass",
      instrument: tuba,
      loudness: -2,
      register: "C2",
      bars: ["1!:2 1 1! 1? 1 8 1 | 1!:2 1 1! 1 1 5 8"],
    },
    {
      name: "timpani",
      instrument: timpani,
      loudness: -5,
      reverb: 0.4,
      register: "F2",
      bars: ["1!:8 | -:8 | 1:4 -:4 | 1:4 1? 1? 1 1"],
    },
    {
      name: "bass drum",
      instrument: bassDrum,
      loudness: -7,
      bars: [...repeat(20, "x:3 x:3 x:2"), ...repeat(8, "x:8"), ...repeat(8, "x:3 x:3 x:2")],
    },
    {
      name: "snare",
      instrument: snare,
      loudness: -12,
      reverb: 0.3,
      bars: [
        "-:8 | -:8 | -:8 | x? x? x? x? x x x x!",
        ...charge,
        ...charge,
        ...charge,
        ...charge,
        ...repeat(7, "-:4 x:3 x?"),
        "x? x? x? x? x x x! x!",
        ...charge,
        ...charge,
      ],
    },
    {
      name: "cymbal",
      instrument: cymbal,
      loudness: -17,
      reverb: 0.4,
      bars: [...muster, ...repeat(4, "x:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8")],
    },
  ],
};
