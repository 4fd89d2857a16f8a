import type { EffectSource } from "@gridcade/asset-build/sources";
import { bells, horn, timpani, tuba } from "./instruments.js";
import { knock, LOUDNESS, played, struck } from "./layers.js";

/** The spells, and what the hard setting brings. */
export const magic: readonly EffectSource[] = [
  {
    name: "cast-meteor",
    loudness: LOUDNESS.deed,
    layers: [
      { wave: [1, 0.2], hertz: 330, gain: 0.4, envelope: struck(0.6, 0.4), sweep: { from: 4, seconds: 0.9 } },
      { wave: "noise", gain: 1.6, envelope: struck(0.4, 0.6), filter: { pass: "band", hertz: 700, swell: 900 } },
    ],
  },
  {
    name: "meteor",
    loudness: LOUDNESS.news + 1,
    layers: [
      { wave: "noise", gain: 3, envelope: struck(0.9, 0.004), filter: { pass: "low", hertz: 260, swell: 2600 } },
      { wave: [1, 0.5, 0.3], hertz: 46, envelope: struck(0.7), sweep: { from: 3, seconds: 0.16 } },
      ...knock(0.22, 190),
      ...knock(0.37, 260),
    ],
  },
  {
    name: "cast-frost",
    loudness: LOUDNESS.deed + 1,
    layers: [
      ...played(bells, "A6 F#6 E6 D6? A5?", 0.045, 0.7),
      { wave: "noise", envelope: struck(0.5, 0.02), filter: { pass: "band", hertz: 4200, swell: 2500, resonance: 3 } },
    ],
  },
  {
    name: "spell-ready",
    loudness: LOUDNESS.kill,
    layers: [{ wave: [1, 0.3], notes: "A4 E5 A5", step: 0.05, envelope: struck(0.16) }],
  },
  {
    name: "glance",
    loudness: LOUDNESS.hit + 2,
    layers: [{ wave: "sine", hertz: 1500, envelope: struck(0.09), fm: { ratio: 1.47, depth: 1.8, decay: 0.06 } }],
  },
  {
    name: "boss",
    loudness: LOUDNESS.news + 1,
    layers: [
      ...played(tuba, "D2:3 Eb2:2 D2:5", 0.13),
      ...played(horn, "A2:3 Bb2:2 A2:5", 0.13, 0.6),
      ...played(timpani, "D2:3 D2:2 D2!", 0.13, 0.7),
    ],
  },
  {
    name: "stomp",
    loudness: LOUDNESS.news - 1,
    layers: [
      ...knock(0, 110),
      { wave: [1, 0.6, 0.4], hertz: 52, envelope: struck(0.45), sweep: { from: 2, seconds: 0.08 } },
      { wave: "noise", gain: 2, envelope: struck(0.5, 0.03), filter: { pass: "low", hertz: 220, swell: 500 } },
    ],
  },
];
