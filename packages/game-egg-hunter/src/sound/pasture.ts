import type { TrackSource } from "@gridcade/asset-build/sources";
import { clarinet, harmonium, marimba, musicBox, ocarina, seedShaker, ukulele, uprightBass } from "./band.js";
import { bars, rests } from "./bars.js";

const OPENING = "B4:2 D5 G5:2 D5 | F#5:2 E5 D5:3 | E5 G5 E5 C5:2 E5 | D5:4 - B4";
const QUESTION = "C5:2 E5 A5:2 G5 | G5:2 E5 B4:3 | C#5 E5 G5 F#5:2 E5 | D5:4 -:2";
const CLIMB = "B4:2 D5 G5:2 A5 | B5:2 A5 F#5:3 | E5 G5 E5 C5:2 E5 | D#5:2 F#5 A5:3";
const ANSWER = "G5:2 F#5 E5:2 G5 | Eb5:3 G5:2 Eb5 | D5:2 B4 C5:2 A4 | G4:4 -:2";

const ROLL = "1 5? 8? 10 8? 5?";
const LILT = "1:2 8+10? 5:2 8+10?";
const STROLL = "1:2 - 5?:2 -";

/**
 * A lullaby in 6/8 that has got up for a walk. Its 40 bars: a dawn (4), the tune (8) and its answer (8), the ducks'
 * waddle (8), a daydream a third below (4), and the tune once more on a music box (8). The lead changes hands often,
 * so that the ear does not tire of it.
 */
export const pasture: TrackSource = {
  name: "pasture",
  tempo: 68,
  beatsPerBar: 2,
  stepsPerBeat: 3,
  chords: [
    "G | Cmaj7 | G | Am7 D",
    "G | Bm | C | G | Am7 | Em | A7 | D",
    "G | Bm7 | C | B7 | Em | Cm | G D7 | G",
    "C | D | Bm7 | Em | F | C | Am7 | Dsus4 D",
    "Ebmaj7 | F | Ebmaj7 | Dsus4 D",
    "G | Bm | C | G | Em | Cm | G D7 | G",
  ],
  voices: [
    {
      name: "ocarina",
      instrument: ocarina,
      loudness: 0,
      reverb: 0.35,
      bars: [rests(3), "-:5 A4?", OPENING, QUESTION, CLIMB, ANSWER, rests(16), ANSWER],
    },
    {
      name: "clarinet",
      instrument: clarinet,
      loudness: -1.5,
      reverb: 0.25,
      bars: [
        rests(12),
        "D4?:6 | F#4?:3 D4?:3 | E4?:3 G4?:3 | F#4?:3 D#4?:3 | E4?:3 B3?:3 | C4?:3 Eb4?:3 | D4?:3 F#4?:3 | -:4 D4 D#4",
        "E4 - G4 C5:2 G4 | F#4 - A4 D5:2 A4 | B4 A4 F#4 D4:2 F#4 | E4:3 -:2 G4",
        "F4 - A4 C5:2 A4 | E4 - G4 C5:2 D5 | E5:2 C5 A4 B4 C5 | A4:3 F#4:2 -",
        rests(4),
        "G4?:6 | F#4?:6 | E4?:3 G4?:3 | B3?:5 - | B4?:3 G4?:3 | G4?:3 C5?:3 | B4?:3 F#4?:3 | D4?:4 -:2",
      ],
    },
    {
      name: "music box",
      instrument: musicBox,
      loudness: -1.5,
      reverb: 0.55,
      bars: [
        "-:3 D6:2 B5 | G5:6 | -:3 D6 E6? B5 | A5:6",
        rests(7),
        "-:3 A5? D6? F#6?",
        "G6?:6",
        rests(15),
        "G5:2 Bb5 D6:3 | C6:2 A5 F5:3 | G5 Bb5 D6 Eb6:2 D6 | D6:3 A5? F#5? D5?",
        "B5:2 D6 G6:2 D6 | F#6:2 E6 D6:3 | E6 G6 E6 C6:2 E6 | D6:3 B5? A5? G5?",
        rests(3),
        "-:3 G5? B5? D6?",
      ],
    },
    {
      name: "marimba",
      instrument: marimba,
      loudness: -6,
      reverb: 0.3,
      register: "E4",
      bars: [
        rests(7),
        "-:2 G5? B5? G5? -",
        rests(12),
        bars(3, "- *? - - *? -"),
        "-:2 B5 G5 E5 -",
        bars(3, "- *? - - *? -"),
        "-:3 D5 F#5 A5",
        rests(12),
      ],
    },
    {
      name: "ukulele",
      instrument: ukulele,
      loudness: -6,
      reverb: 0.3,
      register: "E3",
      bars: [
        bars(12, ROLL),
        bars(8, LILT),
        bars(8, "-:2 *? -:2 *?"),
        bars(4, "1?:2 5?:2 10?:2"),
        bars(4, LILT),
        bars(4, ROLL),
      ],
    },
    {
      name: "bass",
      instrument: uprightBass,
      loudness: -4,
      register: "E2",
      bars: [
        "1:6 | 1:6 | 1:6 | 1:3 1?:3",
        bars(7, STROLL),
        "D3:2 C3? B2:2 A2?",
        bars(6, STROLL),
        "1:3 1:3 | G2:2 A2? B2:3",
        bars(7, "1 - 1? 5 -:2"),
        "1:3 1?:3",
        bars(4, "1?:6"),
        bars(6, STROLL),
        "1:3 1:3 | 1:6",
      ],
    },
    {
      name: "harmonium",
      instrument: harmonium,
      loudness: -13,
      reverb: 0.6,
      register: "G3",
      bars: [
        bars(3, "*?:6"),
        "*?:3 *?:3",
        rests(8),
        bars(6, "*?:6"),
        "*?:3 *?:3 | *?:6",
        rests(8),
        bars(3, "*:6"),
        "*:3 *:3",
        bars(6, "*?:6"),
        "*?:3 *?:3 | *?:6",
      ],
    },
    {
      name: "shaker",
      instrument: seedShaker,
      loudness: -25,
      reverb: 0.2,
      bars: [rests(12), bars(8, "- - x? x - x?"), bars(8, "x - x? x x? x?"), rests(8), bars(4, "- - x? x - -")],
    },
  ],
};
