import type { TrackSource } from "@gridcade/asset-build/sources";
import { bars } from "./bars.js";
import { bassoon, bones, brush, choir, drip, pizzicato, pluckedBass, whistler, woodblock } from "./pit-band.js";

const REST = "-:12";

// A few steps, then a stop to listen: the holes in the tune are where another voice peeps out.
const CREEP = [
  "A3 -:2 D4 -:2 F4:2 E4 D4 -:2 | -:2 G#3 A3 -:2 F3 -:5",
  "Bb3 -:2 D4 -:2 G4:2 F4 D4 -:2 | -:2 E4 F4 -:2 A3 -:5",
];
const LOOK_ROUND = [
  "D4:2 F4 Ab4:3 G4:2 F4 D4:2 Bb3 | C#4 -:2 E4 -:2 G4 F4 E4 C#4 -:2",
  "D4:2 A3 F3 -:2 G3:2 Bb3 D4 -:2 | C#4:3 A3 -:8",
];
const CREEP_FURTHER = [
  "A3 -:2 D4 -:2 F4:2 E4 D4 -:2 | -:2 B3 C4 -:2 F#3 -:5",
  "Bb3 -:2 D4 -:2 G4:2 A4 Bb4 -:2 | -:2 F#4 G4 -:2 Eb4:5 -",
];
const STUMBLE = [
  "F4:2 D4 A3:2 D4 F4:2 G#4 A4 -:2 | Ab4 G4 F4 D4 -:2 Bb3 -:2 D4 -:2",
  "C#4:2 E4 G4 -:5 A3 -:2 | D4 -:2 D3 -:8",
];
const SWAGGER = [
  "A5:5 F5 C5:2 F5 A5:2 C6 | C#6:5 A5 E5:3 -:3 | D6:5 Bb5 F5:2 Bb5 D6:3 | Db6:3 C6:2 Bb5 F5:3 -:2 G5",
  "A5:2 C6 A5:2 F5 C5:3 -:2 F5 | B5:2 A5 G5:2 F5 D5:3 -:2 G5 | Bb5:3 G5:2 E5 C5:2 E5 G5:3 | A5 G5 E5 C#5:3 -:6",
];

const SNEAK = "1:2 -:4 5?:2 -:4";
const STEP = "1:2 -:4 1:2 -:4";
const WALK = "1:3 3?:3 5:3 3?:3";
const AFTERBEAT = "-:3 * -:5 *? -:2";
const TICK_TOCK = "-:3 A5 -:5 D5 -:2";
const SWING = "x?:3 x:2 x? x?:3 x:2 x?";
/** Everyone freezes for a moment, in the last bar but one of the tune. */
const FREEZE = "* -:8 *? -:2";

/**
 * D minor, with a swing. Its 36 bars: footsteps in the dark (4), the bassoon's tune (8) and its answer (8), a swagger
 * in F major that loses its nerve (8), and the tune again on the bones, with the bassoon trailing behind (8).
 */
export const tiptoe: TrackSource = {
  name: "tiptoe",
  tempo: 114,
  beatsPerBar: 4,
  stepsPerBeat: 3,
  chords: [
    "Dm | Dm | Bb7 | A7",
    "Dm | Dm | Gm | Dm | Bb7 | A7 | Dm Gm | A7",
    "Dm | D7 | Gm | Eb | Dm | Bb7 | A7 | Dm",
    "F | A7 | Bb | Bbm | F | G7 | C7 | A7",
    "Dm | Dm | Gm | Dm | Dm | Bb7 | A7 | Dm",
  ],
  voices: [
    {
      name: "bassoon",
      instrument: bassoon,
      loudness: -1,
      reverb: 0.25,
      bars: [
        bars(4, REST, "-:9 G3? - G#3?"),
        ...CREEP,
        ...LOOK_ROUND,
        ...CREEP_FURTHER,
        ...STUMBLE,
        "F3?:6 A3?:6 | G3?:6 C#4?:6 | D4?:6 Bb3?:6 | Db4?:9 -:3",
        "C4?:6 A3?:6 | B3?:6 F3?:6 | E3?:6 Bb3?:6 | A3?:5 - G3 F3 E3 C#3 -:2",
        "D3?:6 F3?:5 - | -:6 A3 - G#3 A3 -:2 | G3?:6 Bb3?:5 - | -:6 F3 - E3 D3 -:2",
        "A3?:6 F3?:6 | F3?:6 Ab3?:6 | G3?:4 -:5 C#3 -:2 | D3 -:11",
      ],
    },
    {
      name: "whistler",
      instrument: whistler,
      loudness: -1.5,
      reverb: 0.4,
      bars: [bars(20, REST, "-:9 C5:2 F5"), ...SWAGGER, bars(8, REST)],
    },
    {
      name: "peeping bones",
      instrument: bones,
      loudness: -4,
      reverb: 0.4,
      bars: [
        bars(5, REST),
        `-:8 G#5? A5 -:2 | ${REST} | -:8 C#5? D5 -:2`,
        bars(4, REST, "-:6 E5? G5? Bb5? A5 -:2"),
        `${REST} | -:8 F5? F#5 -:2`,
        bars(6, REST, "-:6 D6? A5? F5? D5 -:2"),
        bars(16, REST),
      ],
    },
    {
      name: "singing bones",
      instrument: bones.map(({ ratio = 1, ...layer }) => ({ ...layer, ratio: 2 * ratio })),
      loudness: -1,
      reverb: 0.4,
      bars: [bars(28, REST), ...CREEP, ...STUMBLE],
    },
    {
      name: "pizzicato",
      instrument: pizzicato,
      loudness: -7.5,
      reverb: 0.35,
      register: "A3",
      bars: [
        bars(19, AFTERBEAT, FREEZE),
        REST,
        bars(8, "-:3 * - *? -:3 * -:2", "*? -:11"),
        bars(7, AFTERBEAT, FREEZE),
        REST,
      ],
    },
    {
      name: "bass",
      instrument: pluckedBass,
      loudness: -3,
      register: "A1",
      bars: [
        `${SNEAK} | D2:2 -:4 F2:2 - D2?:2 - | ${SNEAK} | A1:2 -:4 B1?:2 - C#2:2 -`,
        bars(7, SNEAK, STEP),
        "A2:2 - G2?:2 - F2?:2 - E2?:2 -",
        bars(7, SNEAK, "1:2 -:7 1:2 -"),
        "D2:2 -:4 C2:3 E2:3",
        bars(8, WALK, "1:3 -:9"),
        bars(7, "1:2 - 5?:2 - 8:2 - 5?:2 -", "1:2 -:7 1:2 -"),
        "D2:2 -:4 A1?:2 - C#2?:2 -",
      ],
    },
    {
      name: "draught",
      instrument: choir,
      loudness: -13,
      reverb: 0.7,
      register: "F3",
      bars: [bars(4, "*:12"), bars(8, REST), bars(6, "*?:12"), bars(2, REST), bars(8, "*:12"), bars(8, REST)],
    },
    {
      name: "drips",
      instrument: drip,
      loudness: -13,
      reverb: 1,
      bars: [`-:5 A6 -:6 | -:8 D6? -:3 | -:2 F6 -:5 D6? -:3 | ${REST}`, bars(8, REST)],
    },
    {
      name: "woodblock",
      instrument: woodblock,
      loudness: -17,
      reverb: 0.3,
      bars: [bars(12, REST), bars(6, TICK_TOCK), bars(10, REST), bars(6, TICK_TOCK), bars(2, REST)],
    },
    {
      name: "brush",
      instrument: brush,
      loudness: -22,
      reverb: 0.2,
      bars: [
        bars(4, REST),
        bars(14, "-:3 x?:6 x?:3"),
        bars(2, REST),
        bars(8, SWING, REST),
        bars(6, SWING),
        bars(2, REST),
      ],
    },
  ],
};
