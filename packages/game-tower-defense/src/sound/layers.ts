import type { EffectLayer, Envelope, Instrument } from "@gridcade/asset-build/sources";

/** The oftener a sound is heard, the softer it is. The music averages -20 dB. */
export const LOUDNESS = { hit: -33, shot: -29, touch: -27, kill: -25, deed: -21, news: -17, ending: -14 } as const;

export function struck(decay: number, attack = 0.002): Envelope {
  return { attack, decay, release: 0.02 };
}

export function played(instrument: Instrument, notes: string, step: number, gain = 1): EffectLayer[] {
  return instrument.map((layer) => ({ ...layer, notes, step, gain: gain * (layer.gain ?? 1) }));
}

/** A mallet or an axe on wood. */
export function knock(at: number, hertz: number): EffectLayer[] {
  return [
    { at, wave: "sine", hertz, envelope: struck(0.09), fm: { ratio: 2.3, depth: 1.4, decay: 0.04 } },
    { at, wave: "noise", gain: 1.6, envelope: struck(0.04), filter: { pass: "band", hertz: 5 * hertz, resonance: 2 } },
  ];
}

export function coins(notes: string, step: number): EffectLayer {
  return {
    wave: "sine",
    notes,
    step,
    seconds: 0.18,
    envelope: struck(0.2),
    fm: { ratio: 2.76, depth: 0.5, decay: 0.08 },
  };
}
