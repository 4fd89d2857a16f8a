import type { TrackSource } from "@gridcade/asset-build/sources";
import { clarinet, harmonium, musicBox, ocarina, seedShaker, ukulele, uprightBass } from "./band.js";
import { bars, rests } from "./bars.js";

const FLAKES = "B5:2 E6:2 G6:2 | E6:3 D6 B5:2 | B5:2 D6:2 G6:2 | F#6:4 D6 A5";
const DRIFTING = "C6:2 E6:2 G6:2 | E6:3 D6 B5:2 | A5 B5 C6:2 E6:2 | D#6:4 -:2";
const SETTLING = "C6:2 E6:2 A6:2 | G6:3 E6 C6:2 | B5:2 F#6:2 D#6:2 | E6:4 -:2";
const SKATING =
  "D5:4 G5:2 | F#5:3 E5 D5:2 | E5:4 G5:2 | D5:3 C5 B4:2 | C5:2 E5:2 A5:2 | G5:3 F#5 E5:2 | E5:2 G5:2 E5:2";

/**
 * The ice: a waltz in E minor, which shares its notes with G. Its 36 bars: still air (4), the tune on a music box
 * (16), skating in the major (8), and the tune's second half again, with a clarinet below it (8).
 */
export const snowfall: TrackSource = {
  name: "snowfall",
  tempo: 100,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  chords: [
    "Em | Cmaj7 | Em | Cmaj7",
    "Em | Cmaj7 | G | D | Am7 | Em | Am7 | B7",
    "Em | Cmaj7 | G | D | Am7 | C | B7 | Em",
    "G | D | C | G | Am7 | Em | C | B7",
    "Em | Cmaj7 | G | D | Am7 | C | B7 | Em",
  ],
  voices: [
    {
      name: "music box",
      instrument: musicBox,
      loudness: 0,
      reverb: 0.55,
      bars: [
        "-:2 B5? - E6? - | G5?:6 | -:2 B5? - G6? - | E6?:4 G5? A5?",
        FLAKES,
        DRIFTING,
        FLAKES,
        SETTLING,
        rests(8),
        FLAKES,
        SETTLING,
      ],
    },
    {
      name: "ocarina",
      instrument: ocarina,
      loudness: 0,
      reverb: 0.45,
      bars: [rests(20), SKATING, "F#5:3 D#5 B4:2", rests(8)],
    },
    {
      name: "clarinet",
      instrument: clarinet,
      loudness: -5,
      reverb: 0.35,
      bars: [
        rests(12),
        "G4?:6 | E4?:6 | D4?:4 G4?:2 | A4?:6 | G4?:6 | E4?:6 | D#4?:4 F#4?:2 | E4?:4 -:2",
        rests(8),
        "E4:4 G4:2 | B4:4 G4:2 | D4:4 G4:2 | A4:4 F#4:2 | E4:4 C5:2 | G4:4 E4:2 | F#4:4 A4:2 | G4:4 -:2",
      ],
    },
    {
      name: "ukulele",
      instrument: ukulele,
      loudness: -8,
      reverb: 0.4,
      register: "G3",
      bars: [rests(4), bars(16, "-:2 *? - *? -"), bars(8, "1 5? 8? 10 8? 5?"), bars(8, "-:2 *? - *? -")],
    },
    { name: "bass", instrument: uprightBass, loudness: -5, register: "E2", bars: [bars(36, "1:4 -:2")] },
    { name: "harmonium", instrument: harmonium, loudness: -11, reverb: 0.6, register: "G3", bars: [bars(36, "*?:6")] },
    {
      name: "sleigh",
      instrument: seedShaker,
      loudness: -26,
      reverb: 0.4,
      bars: [rests(20), bars(16, "x - x? x? x? -")],
    },
  ],
};
