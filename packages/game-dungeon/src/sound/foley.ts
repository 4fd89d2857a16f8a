import type { EffectLayer, Instrument } from "@gridcade/asset-build/sources";
import { struck } from "./pit-band.js";

/** A pitch that glides, in hertz. */
type Glide = readonly [from: number, to: number];

interface Cue {
  readonly at?: number;
  readonly gain?: number;
}

export function play(
  instrument: Instrument,
  notes: string,
  step: number,
  { at = 0, gain = 1 }: Cue = {},
): EffectLayer[] {
  return instrument.map((layer) => ({ ...layer, notes, step, at, gain: gain * (layer.gain ?? 1) }));
}

/** Something soft and heavy lands. Its overtones are what a small speaker plays of it. */
export function thud(hertz: number, seconds: number, cue: Cue = {}): EffectLayer {
  return { ...cue, wave: [1, 0.5, 0.25], hertz, sweep: { from: 2.4, seconds: seconds / 3 }, envelope: struck(seconds) };
}

/** Something small and hard is tapped: bone, wood, a pebble. */
export function knock(hertz: number, cue: Cue = {}): EffectLayer {
  return { ...cue, wave: "sine", hertz, fm: { ratio: 1.7, depth: 1.4, decay: 0.02 }, envelope: struck(0.03) };
}

export function clank(hertz: number, seconds: number, cue: Cue = {}): EffectLayer {
  return { ...cue, wave: "sine", hertz, fm: { ratio: 2.76, depth: 1.3, decay: seconds }, envelope: struck(seconds) };
}

/** Noise that starts at once: a crunch, a scrape, falling gravel. */
export function grit(hertz: number, seconds: number, cue: Cue = {}): EffectLayer {
  return { ...cue, wave: "noise", filter: { pass: "band", hertz, resonance: 1.3 }, envelope: struck(seconds) };
}

/** Noise that swells and brightens, then dies. */
export function whoosh(hertz: number, seconds: number, cue: Cue = {}): EffectLayer {
  return {
    ...cue,
    wave: "noise",
    filter: { pass: "band", hertz: hertz / 2, swell: hertz / 2, resonance: 1.6 },
    envelope: { attack: 0.35 * seconds, decay: 0.65 * seconds, release: 0.04 },
  };
}

export function rumble(seconds: number, cue: Cue = {}): EffectLayer {
  return { ...cue, wave: "noise", filter: { pass: "low", hertz: 320, swell: 1500 }, envelope: struck(seconds) };
}

/** A bubble when it is short, and a slide whistle when it is long. */
export function slide([from, to]: Glide, seconds: number, cue: Cue = {}): EffectLayer {
  return {
    ...cue,
    wave: [1, 0.1],
    hertz: to,
    seconds,
    sweep: { from: from / to, seconds },
    envelope: { attack: 0.008, decay: 2.5 * seconds, release: 0.03 },
  };
}

/** A buzz so slow that each tooth of it is heard, ringing in wood. */
export function creak([from, to]: Glide, seconds: number, cue: Cue = {}): EffectLayer {
  return {
    ...cue,
    wave: "saw",
    hertz: to,
    seconds,
    sweep: { from: from / to, seconds },
    vibrato: { hertz: 17, cents: 120 },
    filter: { pass: "band", hertz: 600, swell: 350, resonance: 5 },
    envelope: { attack: seconds / 2, release: 0.04 },
  };
}

/** The two resonances that tell vowels apart, in hertz, for a very small mouth. */
const VOWELS = { ee: [480, 2500], eh: [720, 2000], ah: [950, 1500], oh: [580, 1000], oo: [420, 850] } as const;

/** One syllable of the creatures' speech. */
export function say(vowel: keyof typeof VOWELS, [from, to]: Glide, seconds: number, cue: Cue = {}): EffectLayer[] {
  const { at = 0, gain = 1 } = cue;
  return VOWELS[vowel].map((hertz, formant) => ({
    at,
    gain: formant === 0 ? gain : 0.6 * gain,
    wave: "saw",
    hertz: to,
    seconds,
    sweep: { from: from / to, seconds },
    vibrato: { hertz: 11, cents: 70, onset: 0.3 },
    filter: { pass: "band", hertz, resonance: 3 },
    envelope: { attack: 0.012, decay: 2 * seconds, sustain: 0.3, release: 0.035 },
  }));
}
