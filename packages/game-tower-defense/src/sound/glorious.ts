import type { TrackSource } from "@gridcade/asset-build/sources";
import { bassDrum, bells, cymbal, flute, harp, horn, snare, strings, trumpet, tuba } from "./instruments.js";
import { repeat } from "./repeat.js";

const opening = "F#4:3 G4 A4:4 D5:6 A4:2 | B4:3 C#5 D5:2 B4:2 A4:6 F#4:2 | G4:3 A4 B4:4 E5:4 C#5:3 A4";
const question = [
  opening,
  "D5:3 E5 F#5:4 D5:4 -:2 C#5:2",
  "B4:3 C#5 D5:4 F#5:6 D5:2 | G5:3 F#5 E5:2 D5:2 B4:6 D5:2 | E5:4 B4:3 A4 G#4:4 B4:2 D5:2 | C#5:3 B4 A4:8 -:4",
];
const answer = [
  opening,
  "D5:3 E5 F#5:4 A5:6 F#5:2",
  "G5:6 D5:2 B4:4 D5:3 G5 | F#5:6 A4:2 B4:4 D5:4 | E5:3 F#5 G5:2 E5:2 C#5:4 E5:3 C#5 | D5:12 -:4",
];
const trio = [
  "B5:8 G5:2 A5:2 D5:4 | F#5:6 G5:2 A5:8 | G5:8 E5:2 F#5:2 B4:4 | D5:6 E5:2 F#5:8",
  "E5:6 G5:2 C6:6 G5:2 | B5:6 A5:2 G5:4 D5:4 | F5:4 Bb5:4 G5:4 C6:4 | A5:12 -:4",
];
const hornAnswer = [
  "D4:8 F#4:8 | G4:8 F#4:4 D4:4 | E4:4 G4:4 A4:4 E4:4 | F#4:8 D4:4 C4:4",
  "B3:8 D4:4 G4:4 | A4:4 F#4:4 D4:4 F#4:4 | G4:8 A4:4 G4:4 | F#4:4 A3:3 D4 F#4:2 E4:2 D4:4",
];
const bassOpening = "D2:3 - A2:3 - D3:3 - A2:3 - | G2:3 - B2:3 - D3:3 - D2:3 - | E2:3 - G2:3 - A2:3 - A2:3 -";
const bassAnswer = [
  bassOpening,
  "D2:3 - A2:3 - D3:3 - F#2:3 -",
  "G2:3 - D2:3 - G2:3 - B2:3 - | A2:3 - F#2:3 - B2:3 - B2:3 - | E2:3 - G2:3 - A2:3 - A2:3 - | D2:3 - A2:3 - D3:4 -:4",
];
const answerChords = "D | G D | Em A | D7 | G | D Bm | Em A7 | D";
const march = [...repeat(3, "x:4 x:3 x? x:2 x?:2 x:2 x? x?"), "x:4 x:3 x? x? x? x? x x x x!:2"];
const tacet = repeat(8, "-:16");

/** A march in D, A A' B A'. The flute's trio borrows C and B flat, so that the trumpet's return feels like sunrise. */
export const glorious: TrackSource = {
  name: "glorious",
  tempo: 116,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  chords: [
    "D | G D | Em A | D | Bm | G | E7 | A",
    answerChords,
    "G | D | Em | Bm | C | G | Bb C | Asus4 A",
    answerChords,
  ],
  voices: [
    {
      name: "trumpet",
      instrument: trumpet,
      loudness: 0,
      reverb: 0.35,
      bars: [...question, ...answer, ...tacet, ...answer],
    },
    {
      name: "flute",
      instrument: flute,
      loudness: -2,
      reverb: 0.4,
      bars: [...tacet, ...tacet, ...trio, ...tacet],
    },
    {
      name: "bells",
      instrument: bells,
      loudness: -11,
      reverb: 0.5,
      register: "G4",
      bars: [...repeat(24, "-:16"), ...repeat(7, "8:4 5:4 10:6 5:2"), "1:2 3:2 5:2 8:10"],
    },
    {
      name: "horn",
      instrument: horn,
      loudness: -6,
      reverb: 0.45,
      bars: [
        "-:16 | -:16 | -:16 | -:8 A3:3 D4 F#4:4",
        "F#4:8 D4:8 | B3:8 D4:4 G4:4 | G#4:8 E4:8 | E4:8 A3:3 B3 C#4:2 E4:2",
        ...hornAnswer,
        "G3:4 B3:4 D4:8 | D4:8 F#4:2 E4:2 D4:4 | B3:4 E4:4 G4:8 | F#4:8 D4:2 C#4:2 B3:4",
        "C4:8 E4:8 | D4:8 B3:8 | D4:8 E4:8 | D4:8 A3:3 B3 C#4:2 E4:2",
        ...hornAnswer,
      ],
    },
    {
      name: "afterbeats",
      instrument: horn,
      loudness: -10,
      reverb: 0.3,
      register: "F#3",
      bars: [...repeat(16, "-:2 * -:3 * -:3 * -:3 * -"), ...tacet, ...repeat(8, "-:2 * * -:2 * -:3 * * -:2 * -")],
    },
    {
      name: "strings",
      instrument: strings,
      loudness: -10,
      reverb: 0.6,
      register: "A3",
      bars: [...repeat(16, "*?:8 *?:8"), ...repeat(16, "*:8 *:8")],
    },
    {
      name: "harp",
      instrument: harp,
      loudness: -8,
      reverb: 0.4,
      register: "G3",
      bars: [...tacet, ...tacet, ...repeat(8, "1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2"), ...tacet],
    },
    {
      name: "tuba",
      instrument: tuba,
      loudness: -3,
      register: "D2",
      bars: [
        bassOpening,
        "D2:3 - A2:3 - D3:3 - C#3:3 -",
        "B2:3 - F#2:3 - B2:3 - A2:3 - | G2:3 - D2:3 - G2:3 - F#2:3 -",
        "E2:3 - B2:3 - E2:3 - G#2:3 - | A2:3 - G2:3 - F#2:3 - E2:3 -",
        ...bassAnswer,
        ...repeat(7, "1:7 - 1:7 -"),
        "A2:3 - A2:3 - G2:3 - E2:3 -",
        ...bassAnswer,
      ],
    },
    {
      name: "snare",
      instrument: snare,
      loudness: -13,
      reverb: 0.25,
      bars: [
        ...march,
        ...march,
        ...march,
        ...march,
        ...repeat(7, "-:4 x?:8 x?:3 x?"),
        "x?:2 x? x? x?:2 x? x? x? x? x x x x x! x!",
        ...march,
        ...march,
      ],
    },
    {
      name: "bass drum",
      instrument: bassDrum,
      loudness: -7,
      bars: [...repeat(16, "x:8 x:8"), ...repeat(8, "x?:16"), ...repeat(8, "x:8 x:8")],
    },
    { name: "cymbal", instrument: cymbal, loudness: -18, reverb: 0.4, bars: ["x:16", ...repeat(7, "-:16")] },
  ],
};
