import type { TrackSource } from "@gridcade/asset-build/sources";
import { clarinet, handDrum, marimba, ocarina, seedShaker, ukulele, uprightBass } from "./band.js";
import { bars, rests } from "./bars.js";

const CALL = "G4 - B4 D5:2 B4 D5 E5 | F5:3 E5 C5:2 A4:2 | G4 - C5 E5:2 C5 E5 G5 | D5:3 B4 G4:2 -:2";
const OPEN_END = "G4 - B4 D5:2 B4 D5 G5 | A5:3 G5 F5:2 C5:2 | E5 G5 E5 C5:2 E5 D5 C5 | A4:3 F#4 D4:2 -:2";
const CLOSED_END = "B4 - D5 G5:2 D5 G5 B5 | A5:3 F5 C5:2 F5:2 | E5:2 C5:2 D5 C5 A4 F#4 | G4:4 -:4";
const MIRAGE = "B4:6 G4 A4 | G4:3 E4:3 G4:2 | A4:4 C5:2 E5:2 | D#5:3 B4:3 F#4:2";
const OASIS = "G4:2 B4:2 E5:3 D5 | E5:3 C5:3 G4:2 | A4:2 C5:2 F5:3 E5 | D5:6 -:2";

/**
 * The dunes: a little train's trot, three and three and two, in G with a flat seventh. Its 32 bars: setting off (4),
 * the tune on a marimba (8), a mirage in the minor (8), the tune on an ocarina (8), and the band alone (4).
 */
export const caravan: TrackSource = {
  name: "caravan",
  tempo: 108,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  chords: [
    "G | F | G | F",
    "G | F | C | G | G | F | C | D",
    "Em | C | Am7 | B7 | Em | C | F | D",
    "G | F | C | G | G | F | C D7 | G",
    "C | G | F | D",
  ],
  voices: [
    {
      name: "marimba",
      instrument: marimba,
      loudness: 0,
      reverb: 0.25,
      register: "E4",
      bars: [
        rests(3, 8),
        "-:5 C4? D4 F4",
        CALL,
        OPEN_END,
        rests(8, 8),
        bars(8, "-:3 *? -:2 *? -"),
        bars(4, "1 - 3? 5 - 3? 8 5?"),
      ],
    },
    {
      name: "clarinet",
      instrument: clarinet,
      loudness: -1,
      reverb: 0.35,
      bars: [rests(12, 8), MIRAGE, OASIS, rests(12, 8)],
    },
    {
      name: "ocarina",
      instrument: ocarina,
      loudness: 0,
      reverb: 0.3,
      bars: [rests(20, 8), CALL, CLOSED_END, rests(4, 8)],
    },
    {
      name: "ukulele",
      instrument: ukulele,
      loudness: -7,
      reverb: 0.2,
      register: "G3",
      bars: [bars(12, "- *? - * - *? - *?"), bars(8, "1 5? 8? 10 8? 5? 8? 5?"), bars(12, "- *? - * - *? - *?")],
    },
    { name: "bass", instrument: uprightBass, loudness: -4, register: "E2", bars: [bars(32, "1:2 - 5? 1:2 5? -")] },
    {
      name: "drum",
      instrument: handDrum,
      loudness: -11,
      reverb: 0.15,
      bars: [bars(3, "G3 -:2 D4? - G3? D4 -"), "G3 -:2 D4? - D4? D4? G3"],
    },
    {
      name: "shaker",
      instrument: seedShaker,
      loudness: -24,
      bars: [bars(12, "x x? x? x x? x? x x?"), rests(8, 8), bars(12, "x x? x? x x? x? x x?")],
    },
  ],
};
