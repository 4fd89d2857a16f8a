import type { TrackSource } from "@gridcade/asset-build/sources";
import { bars } from "./bars.js";
import { bassoon, bones, brush, cellos, chains, choir, horn, knell, pluckedBass, warDrum } from "./pit-band.js";

const REST = "-:14";

// It opens on the five notes that open the upper floors' tune, now slow and in earnest.
const WARNING = [
  "A3:4 D4:4 F4:4 E4:2 | D4:8 -:2 A3:2 D4:2 | Eb4:4 G4:4 Bb4:2 A4:2 G4:2 | F4:4 D4:8 -:2",
  "G4:4 Bb4:4 D5:4 C5:2 | Bb4:4 G4:4 Eb4:2 F4:2 G4:2 | A4:4 E4:4 D4:6 | C#4:8 -:6",
];
const PURSUIT = "D4:4 F4:4 A4:4 G4:2 | F4:8 D4:2 F4:2 Bb4:2 | D5:4 Bb4:4 G4:2 A4:2 Bb4:2 | G4:4 Eb4:8 -:2";
const CORNERED = "F4:4 Bb4:4 Db5:4 C5:2 | C5:4 A4:4 F4:2 G4:2 A4:2 | Bb4:4 G4:4 E4:2 G4:2 Bb4:2 | A4:12 -:2";
const BREAK_OUT = "A4:4 D5:4 F5:4 E5:2 | E5:4 C#5:4 A4:2 G4:2 E4:2 | D4:14 | ~:2 -:12";
const LAMENT = [
  "D4:8 Bb3:4 D4:2 | Eb4:4 Gb4:8 F4:2 | G4:8 D4:4 Bb3:2 | A3:12 -:2",
  "C4:8 F4:4 G4:2 | Ab4:8 F4:4 Db4:2 | E4:4 G4:4 Bb4:6 | A4:4 E4:4 C#4:4 -:2",
];

const DRIVE = "1!:2 1? 1? 5:2 1:2 8!:2 5:2 3:2";
const GALLOP = "1!:2 1? 1? 8:2 1? 1? 5!:2 3 5 8 5";
const LIMP = "1:4 1?:4 1:4 5?:2";
const MARCH = "D2!:4 A2?:4 D2:2 A2?:2 A2?:2";
const CHARGE = "D2!:2 D2?:2 A2:4 D2:2 A2? A2? A2:2";
const TUMBLE = "D2!:4 D3? D3? D3:2 A2 A2? A2:2 D2:2";
const RATTLE = "8 5? 3? 5? 8 5? 3? 5? 10 8? 5? 8? 5? 3?";
const CLANK = "-:4 x:6 x?:2 x:2";
const SCURRY = "x:2 x? x? x:2 x? x? x:2 x? x? x? x?";

/**
 * D minor, leaning on the E flat above it, in 7/8 counted two, two and three, so that each bar trips into the next.
 * Its 40 bars: drums (4), the horn's warning (8), the pursuit (8), the bassoon's lament over a heartbeat (8), a climb
 * (4) and the pursuit again (8).
 */
export const depths: TrackSource = {
  name: "depths",
  tempo: 264,
  beatsPerBar: 7,
  stepsPerBeat: 2,
  chords: [
    "Dm | Dm | Eb | Dm",
    "Dm | Dm | Eb | Dm | Gm | Eb | Asus4 | A",
    "Dm | Bb | Gm | Eb | Bbm | F | Edim | A7",
    "Gm | Ebm | Gm | Dm | Fm | Db | Edim | A",
    "Dm | Eb | Edim | A7",
    "Dm | Bb | Gm | Eb | Dm | A7 | Dm | Eb",
  ],
  voices: [
    {
      name: "horn",
      instrument: horn,
      loudness: 1,
      reverb: 0.45,
      bars: [
        bars(4, REST),
        ...WARNING,
        PURSUIT,
        CORNERED,
        bars(8, REST),
        "F3?:8 A3?:6 | G3?:8 Bb3?:6 | G3:4 Bb3:4 E4:6 | E4:4 G4:4 C#4:4 -:2",
        PURSUIT,
        BREAK_OUT,
      ],
    },
    {
      name: "bassoon",
      instrument: bassoon,
      loudness: -1.5,
      reverb: 0.55,
      bars: [
        bars(20, REST),
        ...LAMENT,
        bars(4, REST),
        "F3?:8 D4?:6 | D4?:8 Bb3?:6 | Bb3?:8 D4?:6 | Bb3?:8 G3?:6",
        "F4?:8 A4?:6 | G4?:8 C#4?:6 | A3?:8 F3?:6 | G3?:8 Eb3?:6",
      ],
    },
    {
      name: "cellos",
      instrument: cellos,
      loudness: -3,
      reverb: 0.2,
      register: "G2",
      bars: [bars(12, DRIVE), bars(8, GALLOP), bars(8, "1?:4 -:4 5?:2 -:4"), bars(4, DRIVE, GALLOP), bars(8, GALLOP)],
    },
    {
      name: "bass",
      instrument: pluckedBass,
      loudness: -3,
      register: "G1",
      bars: [bars(20, LIMP), bars(8, "1:14"), bars(12, LIMP)],
    },
    {
      name: "choir",
      instrument: choir,
      loudness: -7,
      reverb: 0.7,
      register: "G3",
      bars: [bars(12, "*?:14"), bars(8, "*:14"), bars(12, "*?:14"), bars(8, "*:14")],
    },
    {
      name: "bones",
      instrument: bones,
      loudness: -9,
      reverb: 0.45,
      register: "A4",
      bars: [bars(12, REST, "-:8 1? 3? 5 8 10 12"), bars(8, RATTLE), bars(8, "-:8 8?:2 5?:2 3?:2"), bars(12, RATTLE)],
    },
    {
      name: "knell",
      instrument: knell,
      loudness: -6,
      reverb: 0.6,
      register: "C4",
      bars: [`1:14 | ${bars(19, REST)}`, bars(2, `1:14 | ${bars(3, REST)}`), bars(4, REST), `1:14 | ${bars(7, REST)}`],
    },
    {
      name: "drums",
      instrument: warDrum,
      loudness: 0,
      reverb: 0.3,
      bars: [
        bars(4, MARCH, TUMBLE),
        bars(8, MARCH, TUMBLE),
        bars(8, CHARGE, TUMBLE),
        bars(8, "D2:2 D2?:12"),
        bars(4, MARCH, TUMBLE),
        bars(8, CHARGE, TUMBLE),
      ],
    },
    {
      name: "chains",
      instrument: chains,
      loudness: -14,
      reverb: 0.4,
      bars: [bars(4, REST), bars(16, CLANK), bars(12, REST), bars(8, CLANK)],
    },
    {
      name: "brush",
      instrument: brush,
      loudness: -21,
      bars: [bars(12, REST), bars(8, SCURRY), bars(8, REST), bars(12, SCURRY)],
    },
  ],
};
