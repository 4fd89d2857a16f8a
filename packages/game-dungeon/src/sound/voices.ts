import type { EffectLayer } from "@gridcade/asset-build/sources";
import type { CreatureKind, MonsterKind } from "../rules/index.js";
import { clank, creak, grit, knock, play, rumble, say, slide, thud, whoosh } from "./foley.js";
import { bones, glint } from "./pit-band.js";

/** A brute speaks an octave under a glutton, and a tinker a fourth above, so that all three stay in key. */
const PITCHES: Readonly<Record<CreatureKind, number>> = { brute: 1 / 2, glutton: 1, tinker: 4 / 3 };

const DOORS: Readonly<Record<CreatureKind, readonly EffectLayer[]>> = {
  brute: [thud(98, 0.2), knock(310), grit(1300, 0.12, { gain: 3 }), rumble(0.2), knock(240, { at: 0.17, gain: 0.6 })],
  tinker: [clank(880, 0.04, { gain: 0.3 }), creak([90, 160], 0.18, { at: 0.06, gain: 2 })],
  glutton: [creak([48, 95], 0.5, { gain: 2 }), thud(131, 0.1, { at: 0.5, gain: 0.3 })],
};

export type Utterance = "select" | "order" | "hurt" | "panic" | "forget" | "death" | "door";

export function voiceOf(kind: CreatureKind): Record<Utterance, readonly EffectLayer[]> {
  const speak: typeof say = (vowel, [from, to], ...rest) =>
    say(vowel, [from * PITCHES[kind], to * PITCHES[kind]], ...rest);
  return {
    select: speak("oo", [330, 440], 0.08),
    order: [...speak("oh", [294, 262], 0.05, { gain: 0.7 }), ...speak("eh", [349, 392], 0.06, { at: 0.09 })],
    hurt: [thud(165, 0.05, { gain: 0.4 }), ...speak("eh", [587, 392], 0.12, { at: 0.015 })],
    panic: [0, 0.09, 0.18].flatMap((at) => speak("ah", [440 + 525 * at, 555 + 675 * at], 0.055, { at })),
    forget: [...speak("oh", [311, 294], 0.12), ...speak("oo", [294, 440], 0.12, { at: 0.16 })],
    death: [
      ...speak("ah", [587, 220], 0.38),
      thud(98, 0.16, { at: 0.42, gain: 0.6 }),
      ...play(glint, "A5 F5 D5", 0.16, { at: 0.58, gain: 0.3 }),
    ],
    door: DOORS[kind],
  };
}

const squeaks = [0, 0.08, 0.19].map((at) => slide([1500 + 1500 * at, 2100], 0.045, { at }));

/** What a monster wakes with: it is often heard before it is looked at. */
export const CRIES: Readonly<Record<MonsterKind, readonly EffectLayer[]>> = {
  rat: squeaks,
  nest: [grit(1100, 0.25, { gain: 2 }), ...squeaks],
  slime: [0, 0.1, 0.17, 0.3].map((at) => slide([170 + 300 * at, 420 + 600 * at], 0.07, { at, gain: 1 - at })),
  skeleton: [
    ...[0, 0.04, 0.09, 0.12, 0.17].map((at) => knock(700 + 2200 * at, { at, gain: 0.7 })),
    ...play(bones, "D5 G#4", 0.09, { at: 0.2 }),
  ],
  spider: [whoosh(3000, 0.35, { gain: 2 }), ...[0.02, 0.07, 0.11, 0.16].map((at) => knock(1500, { at, gain: 0.3 }))],
  ogre: [...say("oh", [73, 110], 0.2), ...say("ah", [117, 70], 0.45, { at: 0.18 }), whoosh(700, 0.6, { gain: 0.5 })],
};
