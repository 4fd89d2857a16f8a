import type { EffectSource } from "@gridcade/asset-build/sources";
import { battle } from "./battle.js";
import { cries } from "./cries.js";
import { bells, cymbal, harp, horn, strings, timpani, trumpet, tuba } from "./instruments.js";
import { coins, knock, LOUDNESS, played, struck } from "./layers.js";
import { magic } from "./magic.js";

const deeds: readonly EffectSource[] = [
  { name: "coin", loudness: LOUDNESS.kill, layers: [coins("D6? A6", 0.05)] },
  {
    name: "build",
    loudness: LOUDNESS.deed,
    reverb: 0.12,
    layers: [
      ...knock(0, 260),
      ...knock(0.11, 300),
      ...knock(0.23, 200),
      { at: 0.23, wave: [1, 0.3], hertz: 85, gain: 0.7, envelope: struck(0.2), sweep: { from: 1.7, seconds: 0.05 } },
    ],
  },
  {
    name: "upgrade",
    loudness: LOUDNESS.deed,
    reverb: 0.25,
    layers: [...knock(0, 330), ...played(harp, "D4 A4 D5 E5", 0.06), ...played(bells, "-:2 D5? E5? A5", 0.06, 0.8)],
  },
  {
    name: "sell",
    loudness: LOUDNESS.deed - 3,
    reverb: 0.12,
    layers: [...knock(0, 180), coins("- A6? E6 G6? D6 A5", 0.05)],
  },
  {
    name: "chop",
    loudness: LOUDNESS.deed - 1,
    reverb: 0.12,
    layers: [
      ...knock(0, 390),
      ...knock(0.16, 340),
      // The crown comes down.
      {
        at: 0.22,
        wave: "noise",
        gain: 0.4,
        envelope: struck(0.3, 0.12),
        filter: { pass: "band", hertz: 1300, swell: 1400 },
      },
      { at: 0.42, wave: [1, 0.4], hertz: 75, gain: 0.5, envelope: struck(0.16), sweep: { from: 1.8, seconds: 0.05 } },
    ],
  },
  {
    name: "undo",
    loudness: LOUDNESS.deed - 3,
    layers: [{ wave: [1, 0.3], notes: "E5 D5 A4", step: 0.05, envelope: struck(0.1) }, ...knock(0.16, 330)],
  },
  {
    name: "refuse",
    loudness: LOUDNESS.deed - 2,
    layers: [
      {
        wave: "square",
        notes: "G4 Eb4:2",
        step: 0.1,
        envelope: struck(0.24, 0.006),
        filter: { pass: "low", hertz: 900, swell: 1100 },
      },
    ],
  },
  {
    name: "select",
    loudness: LOUDNESS.touch - 2,
    layers: [{ wave: [1, 0.15], hertz: 740, envelope: struck(0.06), sweep: { from: 0.8, seconds: 0.015 } }],
  },
];

const news: readonly EffectSource[] = [
  {
    name: "leak",
    loudness: LOUDNESS.news,
    reverb: 0.2,
    layers: [
      // A falling tritone, which nothing else in the game sounds, so that it is heard over any fight.
      {
        wave: [1, 0.4, 0.3],
        notes: "Bb4 E4:3",
        step: 0.13,
        envelope: struck(0.55, 0.004),
        fm: { ratio: 1.4, depth: 1, decay: 0.3 },
      },
      ...played(timpani, "E2", 0.1, 0.6),
    ],
  },
  {
    name: "wave",
    loudness: LOUDNESS.news,
    reverb: 0.5,
    layers: [...played(horn, "D3:3 A3 D4:8", 0.1), ...played(trumpet, "D4:3 A4 A4+D5:8", 0.1, 0.6)],
  },
  {
    name: "wave-cleared",
    loudness: LOUDNESS.news - 2,
    reverb: 0.35,
    layers: [...played(bells, "A5 D6 A5 D6+F#6", 0.1, 0.6), ...played(harp, "D4 F#4 A4 D4+A4+D5", 0.1)],
  },
  {
    name: "victory",
    loudness: LOUDNESS.ending,
    reverb: 0.35,
    layers: [
      // It opens as `glorious` does, and climbs where the march turns back.
      ...played(trumpet, "F#4:2 G4 A4:2 D5:3 B4:2 D5 E5:2 G5:2 F#5!:10", 0.095),
      ...played(horn, "D4+A3:5 D4+F#4:3 D4+G4:3 C#4+A4:4 D4+A4+D5:10", 0.095, 0.45),
      ...played(tuba, "D3:5 F#2:3 G2:3 A2:4 D2:10", 0.095, 0.6),
      ...played(timpani, "D2:11 A2? A2? A2? A2 D2!", 0.095, 0.6),
      ...played(bells, "-:15 D6 F#6 A6 D7?", 0.095, 0.35),
      ...played(cymbal, "-:15 x", 0.095, 0.7),
    ],
  },
  {
    name: "defeat",
    loudness: LOUDNESS.ending - 2,
    reverb: 0.4,
    layers: [
      ...played(horn, "A4:3 F4 G4:2 Eb4:2 E4:2 C#4:2 D4:7", 0.125),
      ...played(strings, "F3+D4:4 G3+Bb3:4 G3+A3:4 F3+A3:7", 0.125, 0.3),
      ...played(tuba, "D3:4 G2:4 A2:4 D2:7", 0.125, 0.55),
      ...played(timpani, "D2:12 D2", 0.125, 0.6),
    ],
  },
];

export const effects: readonly EffectSource[] = [...battle, ...cries, ...deeds, ...magic, ...news];
