import type { EffectSource } from "@gridcade/asset-build/sources";
import { LOUDNESS, struck } from "./layers.js";

// Many towers fire at once: each shot is brief, dry and in a band of its own, with no tune to quarrel with the music.
const shots: readonly EffectSource[] = [
  {
    name: "shoot-arrow",
    loudness: LOUDNESS.shot - 1,
    layers: [
      { wave: "triangle", hertz: 290, gain: 0.5, envelope: struck(0.06), sweep: { from: 1.5, seconds: 0.04 } },
      {
        wave: "noise",
        envelope: struck(0.09, 0.012),
        filter: { pass: "band", hertz: 900, swell: 1300, resonance: 2.2 },
      },
    ],
  },
  {
    name: "shoot-bomb",
    loudness: LOUDNESS.shot + 3,
    layers: [
      { wave: [1, 0.7, 0.6, 0.45, 0.3], hertz: 115, envelope: struck(0.13), sweep: { from: 2.4, seconds: 0.06 } },
      { wave: "noise", gain: 1.4, envelope: struck(0.08), filter: { pass: "low", hertz: 600, swell: 1400 } },
    ],
  },
  {
    name: "shoot-ice",
    loudness: LOUDNESS.shot - 3,
    layers: [
      {
        wave: "sine",
        hertz: 1180,
        envelope: struck(0.12, 0.005),
        sweep: { from: 1.35, seconds: 0.12 },
        fm: { ratio: 1.41, depth: 0.7, decay: 0.1 },
      },
      { wave: "noise", gain: 0.6, envelope: struck(0.11, 0.015), filter: { pass: "band", hertz: 5200, resonance: 3 } },
    ],
  },
  {
    name: "shoot-poison",
    loudness: LOUDNESS.shot - 1,
    layers: [
      { wave: [1, 0.4], hertz: 760, envelope: struck(0.08, 0.006), sweep: { from: 0.45, seconds: 0.06 } },
      {
        at: 0.05,
        wave: "sine",
        hertz: 1050,
        gain: 0.5,
        envelope: struck(0.06, 0.005),
        sweep: { from: 0.5, seconds: 0.05 },
      },
    ],
  },
];

/** The same shot a little lower and a little higher. */
function takesOf(shot: EffectSource): EffectSource[] {
  return [1, 0.89, 1.1].map((pitch, take) => ({
    name: `${shot.name}-${take}`,
    loudness: shot.loudness - take / 2,
    layers: shot.layers.map((layer) => ({
      ...layer,
      ratio: pitch,
      filter: layer.filter && { ...layer.filter, hertz: layer.filter.hertz * pitch },
    })),
  }));
}

export const battle: readonly EffectSource[] = [
  ...shots.flatMap(takesOf),
  {
    name: "hit",
    loudness: LOUDNESS.hit,
    layers: [
      { wave: "triangle", hertz: 190, envelope: struck(0.05), sweep: { from: 1.8, seconds: 0.03 } },
      { wave: "noise", gain: 1.5, envelope: struck(0.035), filter: { pass: "band", hertz: 1000, resonance: 1.2 } },
    ],
  },
  {
    name: "blast",
    loudness: LOUDNESS.kill + 1,
    layers: [
      { wave: "noise", gain: 2.5, envelope: struck(0.36, 0.004), filter: { pass: "low", hertz: 380, swell: 1900 } },
      { wave: [1, 0.3], hertz: 58, gain: 0.8, envelope: struck(0.28), sweep: { from: 2.2, seconds: 0.12 } },
    ],
  },
];
