import type { TrackSource } from "@gridcade/asset-build/sources";
import { bassDrum, concertina, fiddles, flute, frameDrum, lute, pluckedBass, shaker, surf } from "./instruments.js";
import { repeat } from "./repeat.js";

const verse = [
  "E4:3 B4:2 A4 B4:3 E5:3 | D5:2 B4 G4:2 B4 C#5:3 A4:3 | B4:2 D5 B4:2 G4 A4:2 F#4 D4:2 F#4 | G4:3 E4:3 E4:4 - B3",
  "E4:3 B4:2 A4 B4:3 E5:2 F#5 | G5:3 D5:3 E5:2 C#5 A4:2 C#5",
];
const question = [...verse, "D5:3 B4:2 G4 A4:3 D5:2 C#5 | B4:9 -:3"];
const answer = [...verse, "D5:2 B4 G4:2 B4 A4:3 F#4:2 D4 | E4:9 -:3"];
/** The crew: long hauls under the verse, and a shout wherever the shantyman draws breath. */
const crew = [
  "G3:6 B3:6 | B3:6 A3:3 C#4:3 | D4:6 F#4:3 A3:3 | B3:6 G3:2 A3 B3:3",
  "G3:6 B3:6 | B3:3 D4:3 C#4:3 E4:3 | G4:3 D4:3 D4:3 A3:3 | G3:3 B3:2 A3 G3:2 F#3 E3:3",
];
const verseChords = "Em | Em7 A | G D | Em | Em | G A | G D";
const tacet = repeat(8, "-:12");

/** A hauling song in E Dorian, swung, A A' B A'. The C sharp over the A chord is what makes it salt and not sad. */
export const tide: TrackSource = {
  name: "tide",
  tempo: 122,
  beatsPerBar: 4,
  stepsPerBeat: 3,
  chords: [verseChords, "Bm", verseChords, "Em", "G | D | A | Em | G | D | A | Bm", verseChords, "Em"],
  voices: [
    {
      name: "concertina",
      instrument: concertina,
      loudness: 0,
      reverb: 0.3,
      register: "G3",
      bars: [...question, ...answer, ...repeat(8, "-:3 *?:2 -:4 *?:2 -"), ...answer],
    },
    {
      name: "whistle",
      instrument: flute,
      loudness: -1,
      reverb: 0.45,
      bars: [
        ...tacet,
        ...tacet,
        "G5:6 D5:3 G5:2 A5 | F#5:6 A5:3 F#5:3 | E5:3 C#5:2 E5 A5:3 G5:2 F#5 | E5:6 B4:3 -:3",
        "G5:6 B5:3 A5:2 G5 | A5:6 F#5:3 D5:3 | C#5:2 E5 A5:3 E5:3 C#5:3 | B4:2 D5 F#5:6 -:3",
        "G5?:6 B5?:6 | G5?:6 E5?:6 | G5?:6 F#5?:6 | E5?:6 G5?:2 A5? B5?:3",
        "B5?:6 G5?:6 | B5?:6 A5?:6 | G5?:6 F#5?:3 A5?:3 | G5?:2 F#5? E5?:6 -:3",
      ],
    },
    {
      name: "fiddles",
      instrument: fiddles,
      loudness: -6,
      reverb: 0.45,
      bars: [
        ...repeat(7, "-:12"),
        "-:3 F#4:2 E4 D4:2 C#4 B3:3",
        ...crew,
        "B3:6 D4:6 | D4:6 A3:6 | A3:6 C#4:6 | B3:6 G4:2 F#4 E4:3",
        "D4:6 G4:6 | F#4:6 D4:6 | E4:6 A3:6 | D4:6 F#4:2 D4 B3:3",
        ...crew,
      ],
    },
    {
      name: "lute",
      instrument: lute,
      loudness: -6,
      reverb: 0.3,
      register: "G3",
      bars: ["1?:3 *:2 *? 1?:3 *:3 | 1?:3 *:2 *? 1?:2 *? *:2 *?"],
    },
    {
      name: "bass",
      instrument: pluckedBass,
      loudness: -1.5,
      register: "D2",
      bars: ["1:5 - 5:3 1?:3 | 1:5 - 1:3 5?:3 | 1:3 3?:3 1:3 5?:3 | 1:3 5:3 8:3 5?:3"],
    },
    { name: "stamp", instrument: bassDrum, loudness: -7, bars: [...repeat(3, "x:6 x:6"), "x:3 x:3 x!:6"] },
    {
      name: "frame drum",
      instrument: frameDrum,
      loudness: -10,
      reverb: 0.25,
      bars: [...repeat(3, "-:3 x:2 x? -:3 x:2 x?"), "-:3 x:2 x? x x? x? x x? x?"],
    },
    { name: "shaker", instrument: shaker, loudness: -20, reverb: 0.2, bars: ["x?:2 x? x!:3 x?:2 x? x!:3"] },
    { name: "surf", instrument: surf, loudness: -19, bars: ["-:12 | -:12 | -:12 | x:12"] },
  ],
};
