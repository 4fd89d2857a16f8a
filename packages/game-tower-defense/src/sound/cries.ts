import type { EffectLayer, EffectSource } from "@gridcade/asset-build/sources";
import type { MonsterKind } from "../rules/numbers.js";
import { bells } from "./instruments.js";
import { coins, knock, LOUDNESS, played, struck } from "./layers.js";

/** A falling groan, through the two resonances of an "oh". */
function groan(hertz: number, seconds: number): EffectLayer[] {
  return [520, 950].map((formant) => ({
    wave: "saw",
    hertz,
    gain: 2,
    envelope: struck(seconds, 0.02),
    sweep: { from: 1.9, seconds: seconds * 0.7 },
    vibrato: { hertz: 24, cents: 70 },
    filter: { pass: "band", hertz: formant * 0.7, swell: formant * 0.5, resonance: 4 },
  }));
}

/** A piece of armour on the road. */
function clank(at: number, hertz: number, gain: number): EffectLayer {
  return { at, wave: "sine", hertz, gain, envelope: struck(0.14), fm: { ratio: 1.47, depth: 2.2, decay: 0.1 } };
}

function hiss(hertz: number, seconds: number, gain: number): EffectLayer {
  return {
    wave: "noise",
    gain,
    envelope: struck(seconds, 0.02),
    filter: { pass: "band", hertz, swell: 2 * hertz, resonance: 2 },
  };
}

function whistle(hertz: number, from: number, seconds: number): EffectLayer {
  return { wave: [1, 0.2], hertz, gain: 0.7, envelope: struck(seconds, 0.01), sweep: { from, seconds } };
}

/** Stones that tumble ever more softly. */
function rockfall(hertz: number, stones: number): EffectLayer[] {
  return Array.from({ length: stones }, (_, stone) =>
    knock(stone * 0.07 + (stone % 2) * 0.02, hertz * (1 + ((stone * 3) % 5) / 6)).map((layer) => ({
      ...layer,
      gain: (layer.gain ?? 1) * (1 - stone / (stones + 1)),
    })),
  ).flat();
}

/** `louder` is in dB over an ordinary kill: the rarer the monster, the more its fall is heard. */
const CRIES: Record<MonsterKind, { louder: number; layers: EffectLayer[] }> = {
  scorpion: { louder: 0, layers: [...knock(0, 620), ...knock(0.04, 480), whistle(700, 2.2, 0.13)] },
  mage: { louder: 0, layers: [hiss(700, 0.22, 1.2), ...played(bells, "A5 F5? D5?", 0.05, 0.5)] },
  "mallet-ogre": { louder: 2, layers: [...groan(115, 0.36), ...knock(0.24, 210)] },
  "science-knight": {
    louder: 0,
    layers: [{ ...whistle(380, 3.2, 0.26), vibrato: { hertz: 32, cents: 260 } }, clank(0.14, 900, 0.4)],
  },
  "ogre-knight": { louder: 2, layers: [...groan(135, 0.28), clank(0.12, 520, 0.6), clank(0.22, 690, 0.4)] },
  "fool-knight": {
    louder: 1,
    layers: [whistle(440, 2.6, 0.38), clank(0.2, 780, 0.35), coins("-:5 E6? G6? E6?", 0.045)],
  },
  "blue-ogre": { louder: 5, layers: [...groan(78, 0.75), ...groan(117, 0.6), ...knock(0.42, 130)] },
  "stone-child": { louder: 4, layers: [...groan(230, 0.22), ...rockfall(330, 6)] },
  ninja: { louder: 0, layers: [hiss(1100, 0.2, 2.4), whistle(1300, 0.45, 0.14)] },
  "stone-giant": {
    louder: 7,
    layers: [
      ...groan(58, 0.9),
      ...rockfall(150, 11),
      { at: 0.3, wave: "noise", gain: 2.5, envelope: struck(0.7), filter: { pass: "low", hertz: 300, swell: 900 } },
    ],
  },
};

/** Each monster falls in its own voice, and its bounty chinks after it. */
export const cries: readonly EffectSource[] = Object.entries(CRIES).map(([kind, { louder, layers }]) => ({
  name: `death-${kind}`,
  loudness: LOUDNESS.kill + louder,
  layers: [...layers, { ...coins(louder > 3 ? "D6 A6 E6 A6" : "A6", 0.06), at: 0.16, gain: 0.18 }],
}));
